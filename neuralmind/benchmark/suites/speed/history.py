"""A made-up history for a release, which comes without its own. Reading one is part of a first answer."""

import random
import time
from pathlib import Path

from neuralmind.benchmark.datasets.git import Repository
from neuralmind.util.git import git

FILES_A_COMMIT = 3


def commit_all(root: Path, count: int) -> None:
    """Put a folder under git, after `count` commits that each change a few of its Python files."""
    repository = Repository.new(root, bare=False).git
    repository(c="core.compression=0").add(all=True, force=True)
    paths = sorted(file.relative_to(root).as_posix() for file in root.rglob("*.py"))
    choose, now, whole = random.Random(0).sample, int(time.time()), f'M 040000 {repository.write_tree()} ""\n'

    def commit(age: int, subject: str, changes: str) -> str:
        head = f"commit refs/heads/main\ncommitter Benchmark <> {now - 3600 * age} +0000\n"
        return f"{head}data <<.\n{subject}\n.\n{changes}\n"

    commits = [commit(count + 1, "Start", whole)]
    for age in range(count, 0, -1):
        changed = choose(paths, min(FILES_A_COMMIT, len(paths)))
        subject = f"Change {' and '.join(Path(path).stem for path in changed)}"
        commits.append(
            commit(age, subject, "".join(f"M 644 inline {p}\ndata <<.\n{age}\n.\n" for p in changed))
        )
    commits.append(commit(0, "Release", whole))
    git(root, "fast-import", "--quiet", stdin="".join(commits).encode())
    repository.symbolic_ref("HEAD", "refs/heads/main")
