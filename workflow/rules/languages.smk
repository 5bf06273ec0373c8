"""Whole repositories in Go, Rust, TypeScript and Java: written questions and mined fixes."""

from neuralmind.benchmark.config.manifests import check_entry
from neuralmind.benchmark.config.yamlfile import read_yaml

languages_file = pipeline.manifests / "languages.yaml"
languages = check_entry(str(languages_file), read_yaml(languages_file), {"fixes": int, "compared_fixes": int, "peers": list, "corpora": dict})
add_pins(languages_file, languages["corpora"])
languages_arms = ["neuralmind", *peer_arms(languages["peers"])]
pipeline.register("languages", "work/languages/results.json", usual=not peers_chosen)


def languages_questions(which):
    return {name: f"work/questions/languages/{which}/{name}.json" for name in languages["corpora"]}


def languages_written(w):
    return pipeline.manifests / "questions" / "languages" / f"{w.corpus}.yaml"


rule language_questions:
    """Join one repository's written questions with the fixes mined from its history."""
    input:
        corpus=CORPUS,
        stamp=lambda w: pipeline.content(f"languages/{w.corpus}", languages_written(w)),
        plan=pipeline.spec("languages", {key: languages[key] for key in ("fixes", "compared_fixes")}),
        code=pipeline.code("neuralmind.benchmark.outside.language_questions"),
    output:
        every="work/questions/languages/every/{corpus}.json",
        compared="work/questions/languages/compared/{corpus}.json",
    params: written=lambda w: nearby(languages_written(w))
    log: "work/logs/languages/{corpus}.log"
    resources: mem_mb=1000
    shell: step("neuralmind.benchmark.outside.language_questions", "input.corpus", "params.written", "input.plan", "output.every", "output.compared")


rule language_results:
    """Set each language against each peer."""
    input:
        compared=pipeline.retrieval(
            "languages",
            languages_questions("compared"),
            curve=False,
            backends=languages_arms,
            text=False,
            extra={"peers": peer_commands(languages_arms), "compared_fixes": languages["compared_fixes"]},
        ),
        alone=pipeline.retrieval("languages.alone", languages_questions("every"), curve=False, backends=["neuralmind"], text=False),
        code=pipeline.code("neuralmind.benchmark.outside.languages"),
    output: "work/languages/results.json"
    log: "work/logs/languages.log"
    resources: mem_mb=500
    shell: step("neuralmind.benchmark.outside.languages", "input.compared", "input.alone", "output")
