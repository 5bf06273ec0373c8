"""`neuralmind eval --synapse-ab`: what synapses do for the user's own questions or bug fixes."""

from pathlib import Path

from neuralmind.benchmark.config.manifests import read_rule
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.suites.own import evaluation
from neuralmind.benchmark.suites.synapses.asking import paired, replay_history
from neuralmind.errors import InputError
from neuralmind.memory.synapses.prior import SynapsePrior
from neuralmind.memory.synapses.store import Synapses, terms_of
from neuralmind.resources import project_dir
from neuralmind.search.settings import Settings
from neuralmind.util.progress import track_alone

SCHEMA, VERSION = "synapse-ab", 1


def from_file(root: Path, file: Path, settings: Settings, budget: int, split: str) -> Json:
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
    rows = [{"id": old["id"], "off": old, "on": new} for old, new in zip(off, on, strict=True)]
    return _judged(rows, sum(terms_of(record["q"]) in taught for record in off))


def from_history(root: Path, count: int, settings: Settings, budget: int, split: str) -> Json:
    """Starting from nothing: the project's own store has seen the future of every one of these fixes."""
    fixes = evaluation.visible_fixes(root, count)
    if not any(split in ("all", fix.split) for fix in fixes):
        raise InputError(f"{root}: no commit is a small bug fix whose message says enough. Write questions.")
    rows = track_alone(replay_history(root, fixes, settings, budget), len(fixes), "Asking", "question")
    return _judged([row for row in rows if split in ("all", row["split"])], 0)


def _judged(rows: list[Json], taught: int) -> Json:
    rule = read_rule(project_dir() / "manifests" / "keep_rule.yaml")
    return {
        "schema": SCHEMA,
        "version": VERSION,
        "rule": rule,
        "verdict": judge({"": paired(rows)}, rule)[""],
        "taught": taught,
        "results": [{key: row[key] for key in ("id", "off", "on")} for row in rows],
    }
