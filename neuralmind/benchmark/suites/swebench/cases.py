"""One repository's issues with their gold, as cases."""

import re
from pathlib import Path

from neuralmind.benchmark.data.cases import Case, write_cases
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.git import Repository
from neuralmind.benchmark.data.patches import changed_files
from neuralmind.benchmark.suites.swebench.instances import Instance, read_instances
from neuralmind.errors import InputError


def names_path(text: str, path: str) -> bool:
    """Whether an issue holds a file's path, as in a traceback or a link. A leading `src/` may be left out."""
    installed = re.sub("^(?:src|lib)/", "", path)
    return bool(re.search(rf"(?<![\w.-]){re.escape(installed)}(?!\w)", re.sub(r"\\+", "/", text)))


def _issue(instance: Instance, corpus: Path, split: str) -> Case:
    files = changed_files(instance.id, instance.patch, Corpus(corpus.parent, instance.commit))
    if not files:
        raise InputError(f"{instance.id}: its patch changes no file that existed, so remove the instance.")
    about = {
        "repo": instance.repo,
        "lines": {file.path: file.lines for file in files},
        "functions": [f"{file.path}::{name}" for file in files for name in file.functions],
        "names_path": any(names_path(instance.text, file.path) for file in files),
    }
    text = instance.text.encode(errors="replace").decode().strip()
    return Case(instance.id, text, "issue", split, [file.path for file in files], [], instance.commit, about)


def run(*, instances: Path, corpus: Path, repo: str, split: str, output: Path) -> None:
    chosen = [each for each in read_instances(instances) if each.repo == repo]
    git = Repository(corpus.parent / "git")
    dates = {
        each.commit: int(git.text("log", "-1", "--no-show-signature", "--format=%ct", each.commit))
        for each in chosen
    }
    # Oldest first, so that each tree differs little from the last.
    chosen.sort(key=lambda each: (dates[each.commit], each.commit, each.id))
    write_cases(output, (_issue(instance, corpus, split) for instance in chosen))
