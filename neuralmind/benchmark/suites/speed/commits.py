"""Time many commits of one repository against one, as a suite that asks about commits pays for them."""

import tempfile
import time
from pathlib import Path

from neuralmind.benchmark.backends.neuralmind import ask
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.files import Json, write_json
from neuralmind.benchmark.suites.speed import machine
from neuralmind.errors import InputError
from neuralmind.models.token_counter import TokenCounter
from neuralmind.search.pipeline import DEFAULT_BUDGET, SearchPipeline


def run(*, corpus: Path, plan: Json, output: Path) -> None:
    """Each commit is indexed, then asked its own subject line. The first starts from nothing."""
    name, count, load = corpus.parent.name, plan["count"], machine.load()
    options = ["--first-parent", "--reverse", "--no-show-signature", f"--max-count={count}", "--format=%H %B"]
    entries = Repository(corpus.parent / "git").text("log", "-z", *options).split("\0")
    commits = [(each[:40], each[41:].partition("\n")[0] or each[:40]) for each in entries if each]
    if len(commits) < count:
        raise InputError(f"speed.yaml: {name} has {len(commits)} commits on its main line, not {count}.")
    records = []
    with tempfile.TemporaryDirectory(prefix="speed-") as scratch:
        for commit, subject in commits:
            started = time.perf_counter()
            mind = SearchPipeline(
                corpus.parent / "git",
                index_dir=scratch,
                commit=commit,
                counter=TokenCounter(),
            )
            files = mind.index.read(lambda snapshot: len(snapshot.paths))
            indexed = time.perf_counter()
            ask(mind, subject, [DEFAULT_BUDGET], 0)
            seconds = {"index": indexed - started, "ask": time.perf_counter() - indexed}
            records.append({"commit": commit[:12], "files": files, **seconds})
    write_json(output, {"machine": machine.describe(), "load": load, "repository": name, "commits": records})
