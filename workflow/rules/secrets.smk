"""How well secrets are blanked."""

from neuralmind.benchmark.config.manifests import read_corpora

secrets_folder = pipeline.manifests / "secrets"
secrets_corpora = read_corpora(secrets_folder / "corpora.yaml")
pipeline.add_corpora(secrets_corpora)
pipeline.register("secrets", "work/secrets/results.json")


rule blank_secrets:
    """Count the made-up secrets that get through, and the real lines that are altered."""
    input:
        corpora=expand(CORPUS, corpus=secrets_corpora),
        stamp=lambda _: pipeline.content("secrets", secrets_folder),
        code=lambda _: pipeline.code("neuralmind.benchmark.suites.secrets.results"),
    output: "work/secrets/results.json"
    params: folder=nearby(secrets_folder)
    log: "work/logs/secrets.log"
    resources: mem_mb=1000
    shell: step("neuralmind.benchmark.suites.secrets.results", "params.folder", "input.corpora", "output")
