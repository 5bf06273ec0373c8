"""Fits recall's weights and prints them: `python -m neuralmind.benchmark.training.recall locomo10.json`.

Weights come from LoCoMo's three tuning conversations, and nothing else of that file is read. The thresholds
for returning nothing are the rows with most right in the tables that follow, which are on memory/tuning.yaml.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.suites.memory.haystacks import Haystack, ingest
from neuralmind.benchmark.suites.memory.locomo import read_locomo
from neuralmind.benchmark.training.fitting import weights_text
from neuralmind.index import static_embeddings
from neuralmind.memory.collection import Collection, Embed, Floats
from neuralmind.memory.memories import Memories
from neuralmind.memory.parts import Parts
from neuralmind.memory.ranking import WEIGHTS, Evidence, gather
from neuralmind.memory.store import Store
from neuralmind.models.minilm import Encoder
from neuralmind.resources import project_dir

PULL = 0.3  # of each weight toward zero
THRESHOLDS = (0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5)


def fit(examples: Sequence[tuple[Floats, Floats]]) -> Floats:
    """Make some evidence likely under a softmax over each question's shortlist."""
    size = max(len(gold) for _, gold in examples)
    rows = np.zeros((len(examples), size, len(WEIGHTS)))
    present, golden = np.full((2, len(examples), size), -np.inf)
    for i, (features, gold) in enumerate(examples):
        rows[i, : len(gold)], present[i, : len(gold)] = features, 0
        golden[i, gold.nonzero()[0]] = 0

    def loss(weights: Floats) -> tuple[float, Floats]:
        among_all, among_gold = rows @ weights + present, rows @ weights + golden
        every, some = (logsumexp(scores, axis=1, keepdims=True) for scores in (among_all, among_gold))
        slopes = np.exp(among_all - every) - np.exp(among_gold - some)
        total = (every - some).sum() + PULL * weights @ weights / 2
        return total, np.einsum("qc,qcf->f", slopes, rows) + PULL * weights

    return np.array(minimize(loss, np.zeros(len(WEIGHTS)), jac=True, method="L-BFGS-B").x.round(1) + 0.0)


def _evidence(memories: Memories, questions: Sequence[str], embed: Embed | None) -> list[Evidence]:
    with Store(memories.file).reading() as rows:
        among = Collection(rows, "default", unverified=False)
        parts = Parts(model=embed != static_embeddings.load().embed)
        return [gather(rows, among, question, parts, embed) for question in questions]


def _examples(haystack: Haystack, embed: Embed | None) -> Iterator[tuple[Floats, Floats]]:
    with TemporaryDirectory() as folder:
        turns = ingest(memories := Memories(folder), haystack.turns)
        found = _evidence(memories, [question.text for question in haystack.questions], embed)
    for question, evidence in zip(haystack.questions, found, strict=True):
        gold = np.array([turns[memory.id].id in question.evidence for memory in evidence.memories], float)
        if gold.any():
            yield np.stack([evidence.features[name] for name in WEIGHTS], axis=1), gold


def _thresholds(embed: Embed | None) -> Iterator[str]:
    tuning = read_yaml(project_dir() / "manifests/memory/tuning.yaml")
    asked = [(note, question) for note, questions in tuning["notes"].items() for question in questions]
    for task, start in tuning["tasks"].items():
        asked += [(note, task) for note in tuning["notes"] if note.startswith(start)]
    with TemporaryDirectory() as folder:
        with (memories := Memories(folder)).batch():
            for note in tuning["notes"]:
                memories.add(note)
        related = _evidence(memories, [question for _, question in asked], embed)
        unrelated = [found.fit.max(initial=0) for found in _evidence(memories, tuning["unrelated"], embed)]
    wanted = [
        max(
            (fit for memory, fit in zip(found.memories, found.fit, strict=True) if memory.text == note),
            default=0,
        )
        for (note, _), found in zip(asked, related, strict=True)
    ]
    for least in THRESHOLDS:
        yield (
            f"  {least:.2f}: {sum(fit >= least for fit in wanted)}/{len(wanted)} recalled, "
            f"{sum(fit < least for fit in unrelated)}/{len(unrelated)} unrelated get nothing"
        )


def main(path: Path) -> None:
    dev = [haystack for haystack in read_locomo(path) if haystack.split == "dev"]
    ways = {
        "With the model": Encoder().embed,
        "Without vectors": None,
        "With the table": static_embeddings.load().embed,
    }
    columns = [
        fit([each for haystack in dev for each in _examples(haystack, embed)]) for embed in ways.values()
    ]
    print(weights_text({"weights": dict(zip(WEIGHTS, np.transpose(columns).tolist(), strict=True))}))
    for title, embed in ways.items():
        print(f"{title}:", *_thresholds(embed), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locomo", type=Path, help="a copy of locomo10.json")
    main(parser.parse_args().locomo)
