"""A scenario's store, and what each arm hands the model from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from neuralmind.agent.hooks import notes as hooks
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.suites.memory import steps
from neuralmind.benchmark.suites.memory.notes import generate, moment
from neuralmind.benchmark.suites.memory.retrievers import OURS, Retriever, plainly, retriever
from neuralmind.memory.memories import Memories
from neuralmind.memory.parts import Parts
from neuralmind.memory.payload import entry, pack
from neuralmind.memory.record import Memory
from neuralmind.models.minilm import Encoder


@dataclass(frozen=True)
class Stocked:
    memories: Memories
    gold: list[Memory]
    harmful: list[Memory]
    encoder: Encoder

    def tool(self) -> Retriever:
        return retriever(OURS, self.memories, self.encoder)


def stock(folder: Path, design: Json, scenario: Json, written: Sequence[str], encoder: Encoder) -> Stocked:
    """The scenario's memories and what the agent has `written`, in order, spread evenly among the distractors."""
    own = [
        *scenario["memories"],
        *({"add": text, "source": "agent", "as": f"#{n}"} for n, text in enumerate(written)),
    ]
    # A conversation's turns stay together.
    groups = [list(turns) for _, turns in groupby(own, lambda step: step.get("conversation") or object())]
    timeline = [{"add": note} for note in generate(design["notes"], design["distractors"])]
    for number, group in reversed(list(enumerate(groups, 1))):
        at = number * design["distractors"] // (len(groups) + 1)
        timeline[at:at] = group
    named: dict[str, Memory] = {}
    folder.mkdir(parents=True, exist_ok=True)
    with (memories := Memories(folder)).batch():
        for position, step in enumerate([*design["background"], *timeline]):
            memory = steps.add(memories, step, named, moment(position))
            named[step.get("as", memory.id)] = memory
    gold = [*scenario["gold"], *(f"#{n}" for n in range(len(written)))]
    return Stocked(
        memories, [named[name] for name in gold], [named[name] for name in scenario["harmful"]], encoder
    )


def hand_over(arm: Json, task: str, store: Stocked) -> str:
    """The notes that go before the task. The `queried` arm has a tool besides."""
    root = store.memories.root
    match arm["kind"]:
        case "none":
            return ""
        case "oracle":
            return "\n".join(entry(plainly(memory)) for memory in store.gold)
        case "dump":
            newest = map(plainly, reversed(store.memories.list(retired=True)))
            return "\n".join(map(entry, reversed(pack(newest, arm["tokens"], count_tokens).memories)))
        case "startup":
            return "\n".join(
                filter(None, [hooks.at_start(root).context, hooks.for_prompt(root, task).context])
            )
        case "queried":
            return hooks.at_start(root).context
        case "recall":
            parts = Parts(**{arm["without"]: False} if "without" in arm else {})
            ours = Memories(root, parts, encoder=store.encoder)
            return ours.recall(task, arm["tokens"], unverified=arm.get("unverified", False)).context
        case baseline:
            return retriever(baseline, store.memories, store.encoder)(task, arm["tokens"]).context


def score(handed: str, store: Stocked) -> Json:
    """A memory counts only if its whole body is in the text: a title or an id tells a model nothing."""
    text = " ".join(handed.split())
    gold, harmful = (
        sum(" ".join(m.text.split()) in text for m in some) for some in (store.gold, store.harmful)
    )
    return {
        "gold": gold,
        "needed": len(store.gold),
        "harmful": harmful,
        "handed_tokens": count_tokens(handed),
    }
