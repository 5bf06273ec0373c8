"""The steps that make question files, and turn them into cases."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from neuralmind.benchmark.datasets.cases import resolve, write_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.questions import UNANSWERABLE, read_questions
from neuralmind.benchmark.files import write_json
from neuralmind.errors import InputError


def cases(
    *, corpus: Path, questions: Path, only: str | None, prefix: str, output: Path, split: str = ""
) -> None:
    """Check questions against their tree.

    `only` keeps one split, `split` puts them all in one, and `prefix` goes before each gold path.
    """
    tree_at = lru_cache(maxsize=1)(partial(Corpus, corpus.parent))
    found = []
    for question in read_questions(questions):
        if bool(question.commit) != (corpus.parent / "git").is_dir():
            raise InputError(
                f"{question.where}: a question names a commit if, and only if, its corpus has `history` "
                "or `commits`. Change one of them."
            )
        asked = replace(question.under(prefix), split=split or question.split)
        found.append(resolve(asked, tree_at(question.commit)))
    write_cases(output, (case for case in found if only in (None, case.split)))


def private(*, corpus: Path, file: Path, split: str, output: Path) -> None:
    """Take their own ids and kinds off private questions. A file with one split lends them all to `split`."""
    questions, tree = read_questions(file), Corpus(corpus.parent)
    divided = len({question.split for question in questions}) > 1
    entries = [
        {
            "id": str(number),
            "kind": "question" if question.gold else UNANSWERABLE,
            "split": question.split if divided else split,
            "q": question.q,
            "gold": resolve(question, tree).gold,
            "symbols": question.symbols,
            "lines": question.lines,
            "key_lines": question.key_lines,
            "fix_lines": question.fix_lines,
        }
        for number, question in enumerate(questions, 1)
    ]
    write_json(output, entries)
