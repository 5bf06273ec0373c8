"""One repository's issues with their gold, as a question file and in full."""

import re
from pathlib import Path

from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.git import Repository
from neuralmind.benchmark.data.patches import changed_files
from neuralmind.benchmark.data.questions import MAX_SYMBOLS
from neuralmind.benchmark.data.swebench import Instance, read_instances
from neuralmind.benchmark.files import Json, write_json, write_lines
from neuralmind.errors import InputError


def names_path(text: str, path: str) -> bool:
    """Whether an issue holds a file's path, as in a traceback or a link. A leading `src/` may be left out."""
    installed = re.sub("^(?:src|lib)/", "", path)
    return bool(re.search(rf"(?<![\w.-]){re.escape(installed)}(?!\w)", re.sub(r"\\+", "/", text)))


def _issue(instance: Instance, corpus: Path, split: str) -> Json:
    files = changed_files(instance.id, instance.patch, Corpus(corpus.parent, instance.commit))
    if not files:
        raise InputError(f"{instance.id}: its patch changes no file that existed, so remove the instance.")
    return {
        "id": instance.id,
        "split": split,
        "commit": instance.commit,
        "symptom": instance.text,
        "lines": {file.path: file.lines for file in files},
        "functions": [f"{file.path}::{name}" for file in files for name in file.functions],
        "names_path": any(names_path(instance.text, file.path) for file in files),
    }


def _question(issue: Json) -> Json:
    spans = [f"{path}:{start}-{end}" for path, ranges in issue["lines"].items() for start, end in ranges]
    return {
        **{key: issue[key] for key in ("id", "split", "commit")},
        "kind": "names the path" if issue["names_path"] else "names no path",
        "q": issue["symptom"],
        "gold": list(issue["lines"]),
        **({"symbols": issue["functions"][:MAX_SYMBOLS]} if issue["functions"] else {"lines": spans}),
    }


def run(*, instances: Path, corpus: Path, entry: Json, issues: Path, questions: Path) -> None:
    chosen = [each for each in read_instances(instances) if each.repo == entry["repo"]]
    repo = Repository(corpus.parent / "git")
    dates = {
        each.commit: int(repo.text("log", "-1", "--no-show-signature", "--format=%ct", each.commit))
        for each in chosen
    }
    # Oldest first, so that each tree differs little from the last.
    chosen.sort(key=lambda each: (dates[each.commit], each.commit, each.id))
    rows = [_issue(instance, corpus, entry["split"]) for instance in chosen]
    write_lines(issues, rows)
    write_json(questions, [_question(issue) for issue in rows])
