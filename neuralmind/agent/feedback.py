"""Telling NeuralMind what helped, from the command line or from an agent."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.agent.project import file_in
from neuralmind.errors import InputError
from neuralmind.memory.synapses import HELPED, MISLED, Synapses
from neuralmind.memory.synapses_switch import enabled

OFF = "Learning is off, so this changes no ranking until `neuralmind synapses on`."


def give(root: Path, question: str, helped: Sequence[str], wrong: Sequence[str]) -> dict[str, object]:
    """Record which files answered a question and which didn't; nothing, if any of it is refused."""
    if not helped and not wrong:
        raise InputError("There is nothing to record. Name a file that helped, or one that was wrong.")
    good, bad = ([_file(root, path) for path in paths] for paths in (helped, wrong))
    if both := sorted({*good} & {*bad}):
        raise InputError(f"{both[0]}: is given both as helpful and as wrong. Choose one.")
    on = enabled(root)
    Synapses(root).told(question, dict.fromkeys(good, HELPED) | dict.fromkeys(bad, MISLED))
    return {"helped": good, "wrong": bad, "enabled": on}


def _file(root: Path, path: str) -> str:
    if not (found := file_in(root, path)):
        raise InputError(f"{path}: no such file in {root}. Give a path as a search prints it.")
    return found
