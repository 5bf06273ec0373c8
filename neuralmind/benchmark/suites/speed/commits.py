"""Time many commits of one repository against one, as a suite that asks about commits pays for them."""

import tempfile
import time
from pathlib import Path

from neuralmind.benchmark.backends.neuralmind import ask
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.files import write_json
from neuralmind.benchmark.suites.speed import machine
from neuralmind.errors import InputError
from neuralmind.models.token_counter import TokenCounter
from neuralmind.search.pipeline import DEFAULT_BUDGET, SearchPipeline


def time_commits(corpus: Path, count: int, out: Path) -> None:
    """Index each commit, then ask it its own subject line. The first starts from nothing."""
    name, load = corpus.parent.name, machine.load()
    newest = Repository(corpus.parent / "git").repo.iter_commits(first_parent=True, max_count=count)
    commits = [(each.hexsha, str(each.summary) or each.hexsha) for each in newest][::-1]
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
    write_json(out, {"machine": machine.describe(), "load": load, "repository": name, "commits": records})
