"""The ranker's weights, fitted again on every suite's dev questions."""

from neuralmind.benchmark.config.manifests import check_entry
from neuralmind.benchmark.config.yamlfile import read_yaml

tuning_file = pipeline.manifests / "tuning.yaml"
tuning = check_entry(str(tuning_file), read_yaml(tuning_file), {"suites": dict, "fixes": int, "corpora": dict, "fit": dict})
check_entry(
    f"{tuning_file}: fit",
    tuning["fit"],
    {"pull": float, "signed": list, "wrongly_refused": float} | dict.fromkeys(["starts", "floors", "report_floors", "fixed"], dict),
)
add_pins(tuning_file, tuning["corpora"])
pipeline.retrieval("tuning", {name: f"work/questions/tuning/{name}.json" for name in tuning["corpora"]}, only="dev")
TUNING_EXAMPLES = "work/tuning/examples/{suite}/{corpus}.pickle"


def tuning_written(w):
    return pipeline.manifests / "questions" / "tuning" / f"{w.corpus.removesuffix('-history')}.yaml"


rule tuning_questions:
    """Join one repository's written questions with the fixes mined from its history."""
    input:
        corpus=CORPUS,
        stamp=lambda w: pipeline.content(f"tuning/{w.corpus}", tuning_written(w)),
        plan=pipeline.spec("tuning/fixes", {"fixes": tuning["fixes"], "compared_fixes": 0}),
        code=pipeline.code("neuralmind.benchmark.outside.language_questions"),
    output:
        every="work/questions/tuning/{corpus}.json",
        compared=temp("work/questions/tuning/{corpus}.unused"),
    params: written=lambda w: nearby(tuning_written(w))
    log: "work/logs/tuning/questions.{corpus}.log"
    resources: mem_mb=1000
    shell: step("neuralmind.benchmark.outside.language_questions", "input.corpus", "params.written", "input.plan", "output.every", "output.compared")


rule tuning_examples:
    """Gather the candidates of one corpus's dev questions, without vectors and with them."""
    input:
        corpus=CORPUS,
        cases=CASES,
        assets="work/assets.json",
        index=f"work/index/{{corpus}}/{pipeline.build('baseline')}/ready.json",
        code=pipeline.code("examples"),
    output: TUNING_EXAMPLES
    log: "work/logs/tuning/examples.{suite}.{corpus}.log"
    resources: mem_mb=2000
    shell: step("examples", "input.corpus", "input.cases", "input.assets", "input.index", "output")


rule tuning:
    """Write the module that would replace neuralmind/search/weights.py."""
    input:
        examples=[
            TUNING_EXAMPLES.format(suite=suite, corpus=corpus)
            for suite, corpora in {**tuning["suites"], "tuning": tuning["corpora"]}.items()
            for corpus in corpora
        ],
        plan=pipeline.spec("tuning/fit", tuning["fit"]),
        code=pipeline.code("weights"),
    output: "work/tuning/weights.py"
    log: "work/logs/tuning/weights.log"
    resources: mem_mb=2000
    shell: step("weights", "input.examples", "input.plan", "output")
