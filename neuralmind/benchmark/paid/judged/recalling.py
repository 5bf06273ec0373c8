"""Ingest each conversation, and note what every arm recalls for each question. No model is called."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json, digest, write_lines
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.paid.judged.design import LOCOMO
from neuralmind.benchmark.suites.memory import retrievers
from neuralmind.benchmark.suites.memory.haystacks import Haystack, Question, ingest
from neuralmind.benchmark.suites.memory.locomo import read_locomo
from neuralmind.benchmark.suites.memory.longmemeval import read_longmemeval
from neuralmind.benchmark.windows import OURS
from neuralmind.memory.memories import Memories
from neuralmind.memory.payload import pack
from neuralmind.models.download import sha256
from neuralmind.models.minilm import Encoder

_ARMS = {OURS: retrievers.OURS, "bm25": retrievers.BM25, "vectors": retrievers.VECTORS}
ORACLE_TOKENS = 100_000


def drawn(haystacks: Sequence[Haystack], limit: int | None) -> set[str]:
    """Up to `limit` questions of each category. A larger limit keeps those of a smaller, and so their calls."""
    by_category: dict[str, list[str]] = {}
    for question in (question for haystack in haystacks for question in haystack.questions):
        by_category.setdefault(question.category, []).append(question.id)
    return {name for names in by_category.values() for name in sorted(names, key=digest)[:limit]}


def _rows(haystack: Haystack, questions: list[Question], budget: int, encoder: Encoder) -> Iterator[Json]:
    with tempfile.TemporaryDirectory() as folder:
        memories = Memories(folder, encoder=encoder)
        stored = {turn.id: name for name, turn in ingest(memories, haystack.turns).items()}
        arms = {arm: retrievers.retriever(name, memories, encoder) for arm, name in _ARMS.items()}
        for question in questions:
            recalled = {arm: recall(question.text, budget).context for arm, recall in arms.items()}
            evidence = [memories.get(stored[turn]) for turn in question.evidence]
            recalled |= {"oracle": pack(evidence, ORACLE_TOKENS, count_tokens).context, "no-memory": ""}
            yield {
                **{key: getattr(question, key) for key in ("id", "category", "answer", "date")},
                **{"q": question.text, "abstention": question.unanswerable, "recalled": recalled},
            }


def recall(part: str, data: Path, budget: int, limit: int | None, assets: Path, out: Path) -> None:
    read = read_locomo if part == LOCOMO else read_longmemeval
    haystacks = [haystack for haystack in read(data) if haystack.split == "test"]
    wanted, encoder = drawn(haystacks, limit), retrievers.shared_encoder(assets)
    rows: list[Json] = [{"limit": limit, "sha256": sha256(data)}]
    for haystack in haystacks:
        if questions := [question for question in haystack.questions if question.id in wanted]:
            rows += _rows(haystack, questions, budget, encoder)
    write_lines(out, rows)
