"""Pages are rendered under work/ and then copied out, so a run that fails damages no committed file."""

from neuralmind.benchmark.fingerprint import PACKAGE_PARENT
from neuralmind.benchmark.report.site import LEDGER


def committed_results(wildcards):
    files = [LEDGER, *(project.suites[name].results for name in targets.site.suites if name not in targets.live)]
    return [source(Path(file)) for file in files if Path(file).is_file()]


def plotting_modules(wildcards):
    return [plot.partition(":")[0] for name in targets.site.suites for plot in project.suites[name].plots.values()]


rule probe_ranker:
    """Ask our arm the core questions. The ledger of `test` runs knows a ranker by these answers."""
    input:
        stamp=stamp(uses=lambda wildcards: arms.backends[OURS].uses + [arms.backends[OURS].module]),
        corpus=CORPUS,
        cases="work/cases/core/{corpus}.jsonl",
        index=lambda wildcards: project.index(wildcards.corpus),
    output:
        "work/probe/{corpus}.jsonl",
    params:
        module=arms.backends[OURS].module,
        settings=lambda wildcards: as_json(project.settings(BASELINE)),
        budget=project.budgets.budget,
    log:
        "work/logs/probe/{corpus}.log",
    resources:
        mem_mb=2000,
    shell:
        "bench arms.retrieve ask --module {params.module} --corpus {input.corpus} --cases {input.cases}"
        " --budgets {params.budget} --settings {params.settings:q} --index {input.index} --out {output} --log {log}"


rule render:
    """Render every page: from this run's results, or else from the committed ones."""
    input:
        stamp=stamp(uses=plotting_modules),
        results=lambda wildcards: expand("work/results/{suite}.json", suite=targets.live),
        committed=committed_results,
        probes=lambda wildcards: expand("work/probe/{corpus}.jsonl", corpus=datasets.core if targets.held_out else []),
        weights=lambda wildcards: source(PACKAGE_PARENT / "neuralmind/search/rank/weights.json"),
        plan=lambda wildcards: targets.write_site(),
        suites=lambda wildcards: manifest("suites"),
        templates=lambda wildcards: source(project.templates),
    output:
        files="work/site/files.json",
        pages=report(directory("work/site/reports"), patterns=["{page}.md"], category="Pages", labels={"page": "{page}"}),
        plots=report(directory("work/site/plots"), patterns=["{plot}.svg"], category="Plots", labels={"plot": "{plot}"}),
    log:
        "work/logs/render.log",
    resources:
        mem_mb=1000,
    localrule: True
    shell:
        "bench report.render render_site --plan {input.plan} --results {input.results} --suites {input.suites:q}"
        " --templates {input.templates:q} --probes {input.probes} --weights {input.weights:q} --out {output.files} --log {log}"
