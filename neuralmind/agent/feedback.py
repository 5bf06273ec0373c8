"""Telling NeuralMind what helped, from the command line or from an agent."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.agent.hooks.notes import project_memories
from neuralmind.agent.project import file_in, worktree_of
from neuralmind.errors import InputError
from neuralmind.memory.synapses.store import HELPED, MISLED, Synapses
from neuralmind.memory.synapses.switch import enabled

OFF = "Learning is off, so this changes no ranking until `neuralmind synapses on`."


def give(
    root: Path, question: str, helped: Sequence[str], wrong: Sequence[str], memories: Sequence[str] = ()
) -> dict[str, list[str]]:
    """Record which files answered a question or didn't, and which memories helped.

    If any of them is refused, nothing is recorded.
    """
    if not (helped or wrong or memories):
        raise InputError("There is nothing to record. Name a file that helped or was wrong, or a memory.")
    good, bad = ([*dict.fromkeys(_file(root, path) for path in paths)] for paths in (helped, wrong))
    if both := sorted({*good} & {*bad}):
        raise InputError(f"{both[0]}: is given both as helpful and as wrong. Choose one.")
    store = project_memories(root)
    ids = [*dict.fromkeys(store.get(name).id for name in memories)]
    recorded = {"helped": good, "wrong": bad, "memories": ids, "notes": []}
    if good or bad:
        recorded["notes"] = [] if enabled(root) else [OFF]
        Synapses(root).told(question, dict.fromkeys(good, HELPED) | dict.fromkeys(bad, MISLED))
    if ids:
        store.helped(ids)
    return recorded


def _file(root: Path, path: str) -> str:
    if not (found := "\0" not in path and file_in(worktree_of(root, path), root / path)):
        raise InputError(f"{path}: no such file in {root}. Give a path from there, or a full one.")
    return found
