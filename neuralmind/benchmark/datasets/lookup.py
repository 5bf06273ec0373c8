"""A benchmark question by its id, with its gold and the tree that it is asked of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.datasets.cases import read_place
from neuralmind.benchmark.datasets.questions import read_questions
from neuralmind.benchmark.datasets.splits import is_held_out
from neuralmind.benchmark.files import read_lines
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

# As click-07, a mined fix's commit, or CORPUS/ID. Any other text is a question, and no file is read for it.
_ID = re.compile(r"(?:([\w.+-]+)/)?([\w.+-]*\d[0-9a-f]*)")


@dataclass(frozen=True)
class Known:
    q: str
    gold: list[str]  # as `explain --gold` takes them
    root: Path | None = None  # None if it is asked of the user's own copy
    index: Path | None = None
    commit: str | None = None


def _refuse_held_out(name: str, url: str) -> None:
    if is_held_out(project_dir() / "manifests", url):
        raise InputError(
            f"{name} is about a test repository, and to study it would spend it. Choose a dev question."
        )


def _prepared(name: str, corpus: str, folder: Path) -> Iterator[Known]:
    """From the cases that a run in `folder` has checked against their trees."""
    for file in sorted(folder.glob(f"work/cases/*/{corpus or '*'}.jsonl"), key=lambda f: len(f.stem)):
        for case in (case for case in read_lines(file) if case["id"] == name):
            pin = folder / "work/corpora" / file.stem / "corpus.json"
            _refuse_held_out(name, read_lines(pin)[0].get("url", ""))
            places = case.get("key_lines") or case.get("fix_lines") or case["answers"]
            gold = [f"{each['path']}:{each['lines'][0][0]}-{each['lines'][-1][0]}" for each in places]
            root, index = (
                pin.parent / ("git" if case["commit"] else "tree"),
                folder / "work" / "explain" / file.stem,
            )
            yield Known(case["q"], list(dict.fromkeys(gold or case["gold"])), root, index, case["commit"])


def _written(name: str) -> Iterator[Known]:
    folder, corpus = project_dir() / "manifests", name.rpartition("-")[0]
    for file in (
        file
        for file in sorted(folder.glob(f"questions/**/{corpus}.yaml"))
        if file.parent.name != "field-again"
    ):
        for question in (each for each in read_questions(file) if each.id == name):
            _refuse_held_out(
                name, read_yaml(folder / "field.yaml")["repositories"].get(corpus, {}).get("url", "")
            )
            places = (read_place(question.where, each) for each in question.key_lines or question.lines)
            gold = [f"{path}:{start}-{end}" for path, start, end, _ in places] or list(question.symbols)
            yield Known(question.q, list(gold or question.gold))


def _refuse_unknown(text: str, folder: Path) -> Known | None:
    """A corpus's name and a number is meant for an id, and not for a question."""
    corpus = re.sub(r"[-/]\d+$", "", text)
    written = any((project_dir() / "manifests").glob(f"questions/**/{corpus}.yaml"))
    if corpus != text and (written or (folder / "work/corpora" / corpus).is_dir()):
        raise InputError(f"{text}: {corpus} has no such question here. Correct the id, or leave out PATH.")
    return None


def find_question(text: str, folder: Path, *, own_tree: bool) -> Known | None:
    """None if `text` is no id. With `own_tree`, the user has named a copy of the repository to ask."""
    if len(text) > 200 or not (typed := _ID.fullmatch(text)):
        return None
    corpus, name = typed[1] or "", typed[2]
    if own_tree:
        return next(_written(name), None) or _refuse_unknown(text, folder)
    # Numbers alone are ids in many corpora, and are as likely a question, such as 404.
    if (corpus or not name.isdecimal()) and (known := next(_prepared(name, corpus, folder), None)):
        return known
    if next(_written(name), None):
        raise InputError(
            f"{name} is a benchmark question, and its repository is not under work/ here. Run its suite first, "
            f"or give the path of a copy: neuralmind explain PATH {name}"
        )
    return _refuse_unknown(text, folder)
