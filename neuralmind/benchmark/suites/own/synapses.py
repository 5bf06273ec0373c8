"""`neuralmind eval --synapse-ab`: what synapses do for the user's own questions or bug fixes."""

from pathlib import Path

from neuralmind.benchmark.config.manifests import KeepRule
from neuralmind.benchmark.config.validation import read
from neuralmind.benchmark.files import Record, without
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.measures.table import table_of
from neuralmind.benchmark.results import Records, Results
from neuralmind.benchmark.schemas import Verdict
from neuralmind.benchmark.suites.own import evaluation
from neuralmind.benchmark.suites.synapses.replay import replay_history
from neuralmind.errors import InputError
from neuralmind.memory.synapses.prior import SynapsePrior
from neuralmind.memory.synapses.store import Synapses, terms_of
from neuralmind.resources import project_dir
from neuralmind.search.settings import Settings
from neuralmind.util.progress import track_alone


class SynapseTrial(Results):
    SCHEMA = "synapse-ab"

    verdict: Verdict
    taught: int  # how many of these very questions the synapses had been taught
    results: Records


def from_file(root: Path, file: Path, settings: Settings, budget: int, split: str) -> SynapseTrial:
    """Without and with all that the project has learned, whether or not the layer is switched on."""
    learned = Synapses(root).learned()
    if not any(learned):
        raise InputError(
            f"{root}: nothing has been learned yet, so both sides would be the same. "
            "Run `neuralmind synapses learn` or `neuralmind feedback` first, or use --from-history."
        )
    off, on = (
        evaluation.from_file(root, file, settings, budget, split, prior=prior)
        for prior in (None, SynapsePrior(learned))
    )
    taught = {use.terms for use in learned.uses}
    return _judged(off, on, sum(terms_of(record["q"]) in taught for record in off))


def from_history(root: Path, count: int, settings: Settings, budget: int, split: str) -> SynapseTrial:
    """Starting from nothing: the project's own store has seen the future of every one of these fixes."""
    fixes = evaluation.visible_fixes(root, count)
    if not any(split in ("all", fix.split) for fix in fixes):
        raise InputError(f"{root}: no commit is a small bug fix whose message says enough. Write questions.")
    rows = track_alone(replay_history(root, fixes, settings, budget), 2 * len(fixes), "Asking", "question")
    asked = [without(row, "arm") for row in rows if split in ("all", row["split"])]
    return _judged(asked[::2], asked[1::2], 0)


def _judged(off: list[Record], on: list[Record], taught: int) -> SynapseTrial:
    rule = read(project_dir() / "manifests" / "keep_rule.yaml", KeepRule)
    verdict = judge({"": (table_of(off).assign(corpus=""), table_of(on).assign(corpus=""))}, rule)[""]
    pairs = [{"id": old["id"], "off": old, "on": new} for old, new in zip(off, on, strict=True)]
    return SynapseTrial(verdict=verdict, taught=taught, results=pairs)
