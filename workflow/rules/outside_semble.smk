"""semble's benchmark, from a copy of its `benchmarks` folder: `semble=PATH`."""

from neuralmind.benchmark.config.manifests import suggest
from neuralmind.benchmark.data.semble import read_repos
from neuralmind.errors import InputError

semble_folder, semble_chosen = pipeline.path_option("semble"), pipeline.list_option("semble_repos")
semble_known = read_repos(semble_folder) if semble_folder else {}
for semble_name in semble_chosen if semble_folder else []:
    if semble_name not in semble_known:
        raise InputError(f'--config semble_repos: unknown repository "{semble_name}". {suggest(semble_name, semble_known)}')
semble_names = {f"semble-{name}": name for name in semble_known if name in (semble_chosen or semble_known)}
semble_arms = ["neuralmind", *peer_arms(name for name in ["semble", "semble-bm25"] if name in peer_entries)]


def semble_annotations(w):
    return semble_folder / "annotations" / f"{semble_names[w.corpus]}.json"


def semble_plan(_):
    if not semble_folder:
        with plain_errors():
            raise InputError("semble: name a copy of github.com/MinishLab/semble's benchmarks folder, with --config semble=PATH.")
    repos = [{"repo": name, "language": semble_known[name]["language"]} for name in semble_names.values()]
    return pipeline.spec("plans/semble.results", {"repos": repos, "arms": outside_arms(semble_arms)})


pipeline.add_corpora({corpus: semble_known[name]["corpus"] for corpus, name in semble_names.items()})
pipeline.retrieval("semble", dict.fromkeys(semble_names, ""), curve=False, backends=semble_arms)
# Nothing pins the annotations, so these results never replace committed ones.
pipeline.register("semble", "work/semble/results.json", usual=False)


rule semble_cases:
    """Check one repository's annotations."""
    input:
        stamp=lambda w: pipeline.content(f"semble/{w.corpus}", semble_annotations(w)),
        code=pipeline.code(f"{OUTSIDE}.semble_cases"),
    output: CASES
    params: annotations=lambda w: nearby(semble_annotations(w))
    log: "work/logs/cases/{suite}.{corpus}.log"
    wildcard_constraints: suite="semble"
    resources: mem_mb=500
    priority: 1
    shell: step(f"{OUTSIDE}.semble_cases", "params.annotations", "output")


ruleorder: semble_cases > cases


rule semble_results:
    """Take each arm's NDCG@10."""
    input:
        plan=semble_plan,
        corpora=expand(CORPUS, corpus=list(semble_names)),
        cases=expand(CASES, suite="semble", corpus=list(semble_names)),
        runs=outside_runs("semble", semble_arms, semble_names),
        code=pipeline.code(f"{OUTSIDE}.semble_report"),
    output: "work/semble/results.json"
    log: "work/logs/semble.log"
    resources: mem_mb=1000
    shell: step(f"{OUTSIDE}.semble_report", *(f"input.{name}" for name in ["plan", "corpora", "cases", "runs"]), "output")
