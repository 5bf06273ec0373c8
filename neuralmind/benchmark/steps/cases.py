"""Check one corpus's questions against its pinned tree."""

from dataclasses import asdict
from functools import lru_cache, partial
from pathlib import Path

from neuralmind.benchmark.data.cases import resolve
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.questions import read_questions
from neuralmind.benchmark.files import Json, write_lines
from neuralmind.errors import InputError


def run(*, corpus: Path, questions: Path, plan: Json, output: Path) -> None:
    """`plan` may name the `only` split to ask, and a `prefix` that makes the gold paths start at the root."""
    tree_at = lru_cache(maxsize=1)(partial(Corpus, corpus.parent))
    cases = []
    for question in read_questions(questions):
        if bool(question.commit) != (corpus.parent / "git").is_dir():
            raise InputError(
                f"{question.where}: a question names a commit if, and only if, its corpus has `history` "
                "or `commits`. Change one of them."
            )
        case = resolve(question.under(plan["prefix"]), tree_at(question.commit))
        if plan["only"] in (None, case.split):
            cases.append(asdict(case))
    write_lines(output, cases)
