"""A verdict on each config: in the source folders, and in the whole checkouts, where docs compete."""

from neuralmind.benchmark.measures.keep_rule import read_rule

ab_configs, ab_split = selection.configs()
ab_rule = read_rule(pipeline.manifests / "keep_rule.yaml", pipeline.option("measure"))
ab_usual = selection.usual_repos and not any(map(pipeline.option, ["configs", "confirm", "measure"]))
ab_cases, ab_tried = {}, {}
AGAIN = "work/ab/again/{suite}/{corpus}/{backend}/{config}.jsonl"

for suite_name, whole in [("ab", False), ("ab_full_repo", True)]:
    plan = selection.plan(ab_split, whole=whole)
    # Each split has runs of its own, so confirming a change leaves those on dev in place.
    ab_cases[suite_name] = suite_name if ab_split == "dev" else f"{suite_name}.{ab_split}"
    only = None if ab_split == "dev" and selection.undivided else ab_split
    pipeline.retrieval(ab_cases[suite_name], backends=["neuralmind"], only=only, curve=False, **plan)
    has_docs = plan["extra"]["whole"]
    ab_tried[suite_name] = [name for name in ab_configs if has_docs or pipeline.configs[name].get("needs") != "docs"]
    pipeline.register(suite_name, f"work/ab/{suite_name}.json", usual=ab_usual, also=[f"work/reports/{suite_name}.md"])

if selection.whole:
    pipeline.instead("ab", "ab_full_repo")


def ab_files(pattern, configs):
    def files(w):
        cases = ab_cases[w.ab]
        corpora = pipeline.retrievals[cases].questions
        named = ab_tried[w.ab] if configs is None else configs
        return list(dict.fromkeys(expand(pattern, suite=cases, corpus=corpora, backend="neuralmind", config=named)))

    return files


def ab_plan(w):
    suite = pipeline.retrievals[ab_cases[w.ab]]
    configs = [{"name": name, "about": "", **pipeline.configs[name]} for name in ab_configs]
    plan = {"rule": ab_rule, "split": suite.only or "*", "budget": suite.budget, "corpora": list(suite.questions)}
    return pipeline.spec(f"ab/{w.ab}", plan | {"configs": configs, "private": suite.private})


def earlier_runs(w):
    configs = ["baseline", *ab_tried[w.suite.partition(".")[0]]]
    return expand(RUN, suite=w.suite, corpus=w.corpus, backend=w.backend, config=configs)


wildcard_constraints:
    ab="ab|ab_full_repo",


rule baseline_again:
    """Run the baseline once more, after every config has used the same index and caches."""
    input:
        unpack(retrieve_inputs),
        earlier=earlier_runs,
    output: AGAIN
    log: "work/logs/again/{suite}.{corpus}.{backend}.{config}.log"
    threads: 1
    resources: mem_mb=2000
    shell: RETRIEVE


rule verdicts:
    """Apply the keep rule to each config."""
    input:
        plan=ab_plan,
        baseline=ab_files(SCORES, ["baseline"]),
        scores=ab_files(SCORES, None),
        first=ab_files(RUN, ["baseline"]),
        again=ab_files(AGAIN, ["baseline"]),
        code=pipeline.code("ab"),
    output: "work/ab/{ab}.json"
    log: "work/logs/verdicts/{ab}.log"
    resources: mem_mb=1000
    shell: step("ab", "input.plan", "input.baseline", "input.scores", "input.first", "input.again", "output")


rule ab_report:
    """Write the run's own report, which adds latency to the published page."""
    input:
        results="work/ab/{ab}.json",
        runs=lambda w: ab_files(RUN, ["baseline", *ab_tried[w.ab]])(w),
        entry=lambda w: pipeline.spec(f"suites/{w.ab}", pipeline.suites[w.ab]),
        templates=pipeline.content("templates", project / "workflow" / "templates"),
        code=pipeline.code("ab_report"),
    output: "work/reports/{ab}.md"
    params: folder=nearby(project / "workflow" / "templates")
    log: "work/logs/ab_report/{ab}.log"
    resources: mem_mb=500
    localrule: True
    shell: step("ab_report", "input.results", "input.runs", "input.entry", "params.folder", "output")
