"""Checks of what the index holds: secrets that it blanks, and symbols that it finds."""

from neuralmind.benchmark.config.datasets import Repository
from neuralmind.benchmark.config.manifests import Pin


def pinned_in(name, kind=Pin):
    return expand(CORPUS, corpus=datasets.add_pins(read_each(project.manifests / name, kind)))


rule count_secrets:
    input:
        stamp=stamp(),
        cases=lambda wildcards: manifest("secrets/cases.json"),
        literals=lambda wildcards: manifest("secrets/literals.yaml"),
        corpora=lambda wildcards: pinned_in("secrets/corpora.yaml"),
    output:
        "work/results/secrets.json",
    log:
        "work/logs/statistics/secrets.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.secrets write_results --cases {input.cases:q} --literals {input.literals:q}"
        " --corpora {input.corpora} --out {output} --log {log}"


rule compare_with_ctags:
    input:
        stamp=stamp(),
        corpora=lambda wildcards: pinned_in("symbols.yaml", Repository),
    output:
        "work/results/symbols.json",
    params:
        repositories=lambda wildcards: as_json(
            [each.given() for each in read_each(project.manifests / "symbols.yaml", Repository).values()]
        ),
    log:
        "work/logs/statistics/symbols.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.symbols write_results --corpora {input.corpora} --repositories {params.repositories:q}"
        " --out {output} --log {log}"
