"""The same questions with and without synapses."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from neuralmind.benchmark.arms import runner
from neuralmind.benchmark.arms.runner import without
from neuralmind.benchmark.datasets.cases import resolve
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.datasets.history import Fix
from neuralmind.benchmark.datasets.mining import fixes_of
from neuralmind.benchmark.files import Json, write_lines
from neuralmind.benchmark.suites.own.evaluation import sitting
from neuralmind.memory.synapses.history import changesets
from neuralmind.memory.synapses.prior import SynapsePrior
from neuralmind.memory.synapses.store import EDITED, MAX_COMMITS, MAX_USES, Learned, Use, terms_of
from neuralmind.models.token_counter import TokenCounter
from neuralmind.search.pipeline import SearchPipeline
from neuralmind.search.settings import Settings

ALL_COMMITS = 1_000_000


def pasts(repository: Path, fixes: Sequence[Fix]) -> Iterator[tuple[Fix, Learned]]:
    """Each fix in time order, with what a user who started at the first would have taught by then.

    Only a fix's ancestors count: the same change often lands earlier on another branch.
    """
    ordered = sorted(fixes, key=lambda fix: fix.commit.time, reverse=True)[::-1]  # `fixes` are newest first
    start = ordered[0].commit.time
    commits = [commit for commit in changesets(repository, count=ALL_COMMITS) if commit.time >= start]
    uses: list[tuple[str, Use]] = []
    for fix in ordered:
        ancestors = set(Repository(repository).text("rev-list", fix.commit.parent, "--").split())
        known = [use for commit, use in uses if commit in ancestors][-MAX_USES:]
        yield fix, Learned(known, [commit for commit in commits if commit.id in ancestors][:MAX_COMMITS])
        terms = terms_of(fix.q)
        uses += [(fix.commit.id, Use(terms, change.path, EDITED, fix.commit.time)) for change in fix.changes]


def replay_history(
    repository: Path, fixes: Sequence[Fix], settings: Settings, budget: int, index_dir: Path | None = None
) -> Iterator[Json]:
    """Ask each fix's message of the commit before it, with synapses `off` and `on`. A user's own has no `index_dir`."""
    for earlier, (fix, learned) in enumerate(pasts(repository, fixes)):
        parent = fix.commit.parent
        tree = Corpus.at(repository, parent)
        case = resolve(fix.question(), tree)
        engine = SearchPipeline(
            repository,
            settings,
            index_dir=index_dir,
            commit=parent,
            counter=TokenCounter(),
            show_hidden=bool(index_dir),
        )
        priors = {"off": None, "on": SynapsePrior(learned, fix.commit.time)}
        sides = {
            record["arm"]: without(record, "arm", "id", "q", "kind", "split", "gold")
            for record in runner.run([sitting([case], engine, tree, budget, priors)])
        }
        yield {"id": case.id, "split": case.split, "earlier": earlier} | sides


def paired(rows: Sequence[Json]) -> list[tuple[Json, Json]]:
    """As the keep rule takes them."""
    names = [{"corpus": row.get("corpus", ""), "id": row["id"]} for row in rows]
    return [(name | row["off"], name | row["on"]) for name, row in zip(names, rows, strict=True)]


def run(*, corpus: Path, plan: Json, output: Path) -> None:
    """Replay one repository's bug fixes in time order, learning only from the past."""
    fixes = fixes_of(corpus, plan["fixes"])
    settings = Settings.from_mapping(plan["settings"], "manifests/synapses.yaml")
    with tempfile.TemporaryDirectory(prefix="neuralmind-") as index:
        rows = replay_history(corpus.parent / "git", fixes, settings, plan["budget"], Path(index))
        write_lines(output, ({"corpus": corpus.parent.name, **row} for row in rows))
