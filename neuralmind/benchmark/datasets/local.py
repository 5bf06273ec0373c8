"""A user's own repository as a corpus: a copy of what git covers, less what would give answers away."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import digest, new_folder, write_json
from neuralmind.errors import InputError
from neuralmind.index.files.hidden import HiddenFiles
from neuralmind.index.files.skips import MAX_DEPTH
from neuralmind.index.files.walk import list_files, on_disk
from neuralmind.index.indexer import Index
from neuralmind.index.options import IndexOptions

QUESTION_FILE = ".neuralmind.eval.yaml"


def question_file(root: Path, named: Path | None = None) -> Path:
    if named is None and not (root / QUESTION_FILE).exists():
        raise InputError(
            f"{root / QUESTION_FILE}: missing. Write questions there (a list of `q` and `gold`), "
            "or mine them from the repository's bug fixes with --from-history 50."
        )
    return named or root / QUESTION_FILE


def hidden_among(root: Path, paths: Sequence[str]) -> dict[str, str]:
    """Those that the user has hidden from agents, each with the reason."""
    return HiddenFiles(root.resolve(), root.resolve()).among(paths)


def covered(root: Path, without: Sequence[str] = (), limit: int = IndexOptions.max_files) -> list[str]:
    """The regular files that git covers, but for hidden ones, and the files and folders in `without`."""
    inside = [Path(path).relative_to(root).as_posix() for path in without if Path(path).is_relative_to(root)]
    real = os.fsencode(root.resolve())
    hidden = hidden_among(root, paths := list_files(root, limit).paths)
    return [
        path
        for path in paths
        if path not in hidden
        and path.count("/") <= MAX_DEPTH
        and not any(f"{path}/".startswith(f"{each}/") for each in [QUESTION_FILE, *inside])
        and os.path.isfile(file := on_disk(root, path))
        and os.path.realpath(file) == os.path.join(real, path.encode(errors="surrogateescape"))
    ]


def state_of(root: Path, without: Sequence[str]) -> str:
    """A hash that changes whenever a covered file does."""
    stats = [(path, os.stat(on_disk(root, path))) for path in covered(root, without)]
    return digest([(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for path, stat in stats])


def copy_covered(root: Path, without: Sequence[str], into: Path, options: IndexOptions | None = None) -> None:
    """Copy what the engine would read, so that no backend is handed a key file or a minified bundle."""
    options = options or IndexOptions()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Index(root, options, index_dir=scratch).fresh() as snapshot,
    ):
        readable = set(snapshot.paths)
    into.mkdir(parents=True, exist_ok=True)
    for path in covered(root, without, options.max_files):
        if path in readable:
            target = Path(os.fsdecode(on_disk(into, path)))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(Path(os.fsdecode(on_disk(root, path))).read_bytes())


def copy(root: Path, without: list[str], out: Path) -> None:
    """Copy a user's repository into the folder of `out`, so that no job touches their checkout."""
    with new_folder(out.parent) as folder:
        copy_covered(root, without, folder / "tree")
        write_json(folder / out.name, {})
