"""SWE-bench Lite localisation: each issue's text is asked of its whole repository at `base_commit`."""

import re

from neuralmind.benchmark.config.manifests import check_entry
from neuralmind.benchmark.config.manifests import suggest
from neuralmind.benchmark.data.swebench import corpus_name
from neuralmind.benchmark.data.swebench import read_instances
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.errors import InputError

SWEBENCH_ISSUES = "work/swebench/issues/{corpus}.jsonl"
SWEBENCH_QUESTIONS = "work/questions/swebench/{corpus}.json"

swebench_file = pipeline.manifests / "swebench.yaml"
swebench = check_entry(str(swebench_file), read_yaml(swebench_file), {"file": dict, "dev": list, "repositories": list, "others": list})
swebench_own = pipeline.path_option("swebench")
if swebench_own:
    swebench_instances, swebench_stamp = str(swebench_own), pipeline.content("swebench", swebench_own)
    swebench_known = swebench_repos = sorted({instance.repo for instance in read_instances(swebench_own)})
else:
    swebench_pin = check_entry(f"{swebench_file}: file", swebench["file"], {"name": str, "url": str, "sha256": str})
    swebench_instances = swebench_stamp = pipeline.outside_file(**swebench_pin)
    swebench_known, swebench_repos = swebench["repositories"] + swebench["others"], swebench["repositories"]

swebench_chosen = pipeline.list_option("swebench_repos")
swebench_repos = swebench_known if swebench_chosen == ["all"] else swebench_chosen or swebench_repos
swebench_corpora = {}
for swebench_repo in swebench_repos:
    if swebench_repo not in swebench_known:
        raise InputError(f'--config swebench_repos: no issues of "{swebench_repo}". {suggest(swebench_repo, swebench_known)}')
    swebench_entry = {"repo": swebench_repo, "url": f"https://github.com/{swebench_repo}"}
    swebench_corpora[corpus_name(swebench_repo)] = swebench_entry
    pipeline.add_corpora({corpus_name(swebench_repo): swebench_entry})

swebench_arms = ["neuralmind", "bm25-files"]
pipeline.retrieval(
    "swebench",
    {name: SWEBENCH_QUESTIONS.format(corpus=name) for name in swebench_corpora},
    curve=False,
    backends=swebench_arms,
    split="all",
    text=False,
)
pipeline.register("swebench", "work/swebench/results.json", usual=not (swebench_own or swebench_chosen))


def swebench_plan(w):
    repo = swebench_corpora[w.corpus]["repo"]
    return pipeline.spec(f"swebench/{w.corpus}", {"repo": repo, "split": "dev" if repo in swebench["dev"] else "test"})


rule swebench_corpus:
    """Fetch the commits that one repository's issues are asked at."""
    input:
        stamp=swebench_stamp,
        entry=lambda w: pipeline.spec(f"corpora/{w.corpus}", swebench_corpora[w.corpus]),
        code=pipeline.code("neuralmind.benchmark.data.swebench_corpus"),
    output: CORPUS
    params: instances=swebench_instances
    log: "work/logs/corpus/{corpus}.log"
    wildcard_constraints: corpus="|".join(map(re.escape, swebench_corpora))
    resources: mem_mb=1000
    localrule: True
    shell: step("neuralmind.benchmark.data.swebench_corpus", "params.instances", "input.entry", "output")


ruleorder: swebench_corpus > corpus


rule swebench_issues:
    """Find the files, functions and lines that each issue's patch changed."""
    input:
        stamp=swebench_stamp,
        corpus=CORPUS,
        entry=swebench_plan,
        code=pipeline.code(f"{OUTSIDE}.swebench_issues"),
    output:
        issues=SWEBENCH_ISSUES,
        questions=SWEBENCH_QUESTIONS,
    params: instances=swebench_instances
    log: "work/logs/swebench/issues.{corpus}.log"
    resources: mem_mb=1000
    shell: step(f"{OUTSIDE}.swebench_issues", "params.instances", "input.corpus", "input.entry", "output.issues", "output.questions")


rule swebench_results:
    """Score each arm's files, functions and quoted lines against the patches."""
    input:
        stamp=swebench_stamp,
        plan=pipeline.spec(
            "plans/swebench.results",
            {
                "pinned": not swebench_own,
                "budget": pipeline.retrievals["swebench"].budget,
                "repos": swebench_repos,
                "arms": outside_arms(swebench_arms),
            },
        ),
        corpora=expand(CORPUS, corpus=list(swebench_corpora)),
        issues=expand(SWEBENCH_ISSUES, corpus=list(swebench_corpora)),
        runs=outside_runs("swebench", swebench_arms, swebench_corpora),
        code=pipeline.code(f"{OUTSIDE}.swebench_report"),
    output: "work/swebench/results.json"
    params: instances=swebench_instances
    log: "work/logs/swebench/results.log"
    resources: mem_mb=1500
    shell: step(f"{OUTSIDE}.swebench_report", "params.instances", *(f"input.{name}" for name in ["plan", "corpora", "issues", "runs"]), "output")
