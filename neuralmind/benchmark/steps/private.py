"""Check a private repository's questions, and take their own ids and kinds off them."""

from pathlib import Path

from neuralmind.benchmark.data.cases import resolve
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.questions import UNANSWERABLE, read_questions
from neuralmind.benchmark.files import Json, write_json


def run(*, corpus: Path, plan: Json, output: Path) -> None:
    """A file that doesn't split its questions lends them all to the split that the suite reports."""
    questions, tree = read_questions(Path(plan["file"])), Corpus(corpus.parent)
    divided = len({question.split for question in questions}) > 1
    entries = [
        {
            "id": str(number),
            "kind": "question" if question.gold else UNANSWERABLE,
            "split": question.split if divided else plan["split"],
            "q": question.q,
            "gold": resolve(question, tree).gold,
            "symbols": question.symbols,
            "lines": question.lines,
        }
        for number, question in enumerate(questions, 1)
    ]
    write_json(output, entries)
