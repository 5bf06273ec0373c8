"""What the hooks hand over from the project's memory."""

from collections.abc import Collection
from pathlib import Path

from neuralmind.agent.quoting import fenced
from neuralmind.memory.memories import Memories
from neuralmind.memory.parts import Parts
from neuralmind.memory.payload import Recall
from neuralmind.memory.places import repository_of

STARTUP_BUDGET = 800
# The rest of a prompt's budget is for code.
PROMPT_BUDGET, PROMPT_LIMIT = 300, 5
OPENING = "Quoted from the notes that were saved for this project:"
_STARTUP_ROOM = STARTUP_BUDGET - 20  # the rest goes to the opening line and the fence


WITHHELD = "Some saved notes are withheld, because the user has not confirmed that they are theirs."


def project_memories(root: Path, parts: Parts | None = None) -> Memories:
    """The memories that the command line, the hooks and the server share."""
    return Memories(root, parts, repository=repository_of(root))


def at_start(root: Path) -> Recall:
    """Pinned memories, and the index of skills."""
    return _memories(root).startup(_STARTUP_ROOM)


def for_prompt(root: Path, prompt: str, earlier: Collection[str] = ()) -> Recall:
    """Recall the memories that fit the prompt, except those sent at the session's start or `earlier`."""
    memories = _memories(root)
    given = {*earlier, *(memory.id for memory in memories.startup(_STARTUP_ROOM).memories)}
    return memories.recall(prompt, PROMPT_BUDGET, limit=PROMPT_LIMIT, exclude=given)


def framed(recall: Recall) -> str:
    return recall.context and f"{OPENING}\n{fenced(recall.context)}"


def _memories(root: Path) -> Memories:
    # Loading the encoder would take longer than all the rest of a hook, and a download can hang.
    return Memories(root, Parts(model=False), repository=repository_of(root), downloads=False)
