"""One repository's issues with their gold, as cases."""

import re
from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.datasets.cases import Case, filled, write_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.datasets.patches import changed_files
from neuralmind.benchmark.datasets.swebench import Instance, read_instances
from neuralmind.errors import InputError


def names_path(text: str, path: str) -> bool:
    """Whether an issue holds a file's path, as in a traceback or a link. A leading `src/` may be left out."""
    installed = re.sub("^(?:src|lib)/", "", path)
    return bool(re.search(rf"(?<![\w.-]){re.escape(installed)}(?!\w)", re.sub(r"\\+", "/", text)))


def _issue(instance: Instance, corpus: Path, split: str, suffixes: Sequence[str]) -> Case:
    tree = Corpus(corpus.parent, instance.commit)
    files = changed_files(instance.id, instance.patch, tree, suffixes)
    if not files:
        raise InputError(f"{instance.id}: its patch changes no file that existed, so remove the instance.")
    about = {
        "repo": instance.repo,
        "lines": {file.path: file.lines for file in files},
        "functions": [f"{file.path}::{name}" for file in files for name in file.functions],
        "names_path": any(names_path(instance.text, file.path) for file in files),
    }
    text = instance.text.encode(errors="replace").decode().strip()
    fixed = [
        filled(file.path, tree.lines(file.path), start, end) for file in files for start, end in file.lines
    ]
    gold = [file.path for file in files]
    return Case(instance.id, text, "issue", split, gold, [], instance.commit, about, fix_lines=fixed)


def cases(instances: Path, corpus: Path, repo: str, split: str, suffixes: list[str], out: Path) -> None:
    """With `suffixes`, gold is what the fix changes in files of those kinds."""
    chosen = [each for each in read_instances(instances) if each.repo == repo]
    git = Repository(corpus.parent / "git").repo
    dates = {each.commit: git.commit(each.commit).committed_date for each in chosen}
    # Oldest first, so that each tree differs little from the last.
    chosen.sort(key=lambda each: (dates[each.commit], each.commit, each.id))
    write_cases(out, (_issue(instance, corpus, split, suffixes) for instance in chosen))
