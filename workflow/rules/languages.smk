"""Whole repositories in Go, Rust, TypeScript and Java: written questions and mined fixes."""

from neuralmind.benchmark.manifests import check_corpus, check_entry, check_name
from neuralmind.benchmark.yamlfile import read_yaml

languages_file = pipeline.manifests / "languages.yaml"
languages = check_entry(str(languages_file), read_yaml(languages_file), {"fixes": int, "peers": list, "corpora": dict})
pipeline.add_corpora(
    {check_name(str(languages_file), name): check_corpus(f"{languages_file}: {name}", entry) for name, entry in languages["corpora"].items()}
)
languages_questions = {name: f"work/questions/languages/{name}.json" for name in languages["corpora"]}
languages_arms = ["neuralmind", *peer_arms(languages["peers"])]
pipeline.register("languages", "work/languages/results.json", usual=not peers_chosen)


def languages_written(w):
    return pipeline.manifests / "questions" / "languages" / f"{w.corpus}.yaml"


rule language_questions:
    """Join one repository's written questions with the fixes mined from its history."""
    input:
        corpus=CORPUS,
        stamp=lambda w: pipeline.content(f"languages/{w.corpus}", languages_written(w)),
        plan=pipeline.spec("languages", {"fixes": languages["fixes"]}),
        code=pipeline.code("neuralmind.benchmark.outside.language_questions"),
    output: "work/questions/languages/{corpus}.json"
    params: written=lambda w: str(languages_written(w))
    log: "work/logs/languages/{corpus}.log"
    resources: mem_mb=1000
    shell: step("neuralmind.benchmark.outside.language_questions", "input.corpus", "params.written", "input.plan", "output")


rule language_results:
    """Set each language against each peer."""
    input:
        # A peer indexes every commit that it is asked about, so peers are asked only what is compared.
        test=pipeline.retrieval(
            "languages",
            languages_questions,
            curve=False,
            backends=languages_arms,
            only="test",
            text=False,
            extra={"peers": peer_commands(languages_arms)},
        ),
        dev=pipeline.retrieval(
            "languages.dev", languages_questions, curve=False, backends=["neuralmind"], only="dev", split="dev", text=False
        ),
        code=pipeline.code("neuralmind.benchmark.outside.languages"),
    output: "work/languages/results.json"
    log: "work/logs/languages.log"
    resources: mem_mb=500
    shell: step("neuralmind.benchmark.outside.languages", "input.test", "input.dev", "output")
