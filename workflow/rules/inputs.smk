"""Pinned inputs: repositories, the encoder and vocabulary, and files that others own."""

from neuralmind.benchmark.config.manifests import NAME
from neuralmind.benchmark.config.manifests import check_corpus
from neuralmind.benchmark.config.manifests import check_name


wildcard_constraints:
    corpus=NAME,
    suite=NAME,
    backend=NAME,
    config=NAME,
    build=NAME,


def add_pins(file, entries):
    """Check and declare the corpora that a suite's own manifest pins."""
    pipeline.add_corpora({check_name(str(file), name): check_corpus(f"{file}: {name}", entry) for name, entry in entries.items()})


rule corpus:
    """Fetch one pinned repository, and check its hash."""
    input:
        entry=lambda w: pipeline.spec(f"corpora/{w.corpus}", pipeline.corpora[w.corpus]),
        code=pipeline.code("neuralmind.benchmark.data.fetching"),
    output: "work/corpora/{corpus}/corpus.json"
    log: "work/logs/corpus/{corpus}.log"
    resources: mem_mb=1000
    localrule: True
    shell: step("neuralmind.benchmark.data.fetching", "wildcards.corpus", "input.entry", "output")


rule assets:
    """Fetch the encoder and the vocabulary into the user's cache, and check their hashes."""
    input:
        entry=pipeline.spec("assets", {"encoder": str(pipeline.encoder or "")}),
        code=pipeline.code("assets"),
    output: "work/assets.json"
    log: "work/logs/assets.log"
    resources: mem_mb=500
    localrule: True
    shell: step("assets", "input.entry", "output")


rule outside_file:
    """Fetch one file that others own, or copy it from the `data` folder, and check its hash."""
    input:
        entry=lambda w: pipeline.spec(f"data/{w.file}", pipeline.files[w.file]),
        code=pipeline.code("data"),
    output: "work/data/{file,[^/]+}"
    log: "work/logs/data/{file}.log"
    resources: mem_mb=500
    localrule: True
    shell: step("data", "input.entry", "output") + " --folder {pipeline.data_argument}"
