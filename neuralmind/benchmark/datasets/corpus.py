"""The text that backends search: a folder, or one commit of a git directory."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from neuralmind.benchmark.datasets.git import PLAIN, Blob, Repository, write_tree
from neuralmind.benchmark.files import read_json
from neuralmind.index.files.classify import roles_in
from neuralmind.index.parse.chunker import parse
from neuralmind.index.parse.document import Document
from neuralmind.util.encoding import examine
from neuralmind.util.history import Origin


class Corpus:
    """Every backend sees these same files. `folder` is what the `corpus` rule wrote."""

    def __init__(self, folder: Path, commit: str | None = None, *, root: Path | None = None) -> None:
        self.root = root or folder / ("git" if commit else "tree")
        self.commit, self._folder = commit, folder
        self._texts: dict[str, str | None] = {}
        self._documents: dict[str, Document] = {}
        self._repo = Repository(self.root) if commit else None
        self.blobs = self._repo.blobs(commit) if self._repo and commit else {}

    @classmethod
    def at(cls, root: Path, commit: str | None = None) -> "Corpus":
        """Any folder, or any commit of the repository there."""
        return cls(root, commit, root=root)

    @property
    def history(self) -> Path | None:
        """A bare repository with the ancestors of `commit`, or else of its HEAD. None if the corpus has no history."""
        if self.commit:
            return self.root
        return folder if (folder := self._folder / "history").is_dir() and self.root != self._folder else None

    @property
    def origin(self) -> Origin | None:
        """The history of a corpus that is a plain folder, for the engine."""
        if self.commit or not self.history:
            return None
        return Origin(self.history, read_json(self._folder / "corpus.json")["folder"])

    @cached_property
    def paths(self) -> frozenset[str]:
        if self.commit:
            return frozenset(self.blobs)
        return frozenset(p.relative_to(self.root).as_posix() for p in self.root.rglob("*") if p.is_file())

    def data(self, path: str) -> bytes:
        return self._repo.read(self.blobs[path][1]) if self._repo else (self.root / path).read_bytes()

    def text(self, path: str) -> str | None:
        """None for a binary file, or one that isn't there."""
        if path not in self._texts:
            decoded = examine(self.data(path)) if path in self.paths else None
            self._texts[path] = None if decoded is None or decoded.is_binary else decoded.text
        return self._texts[path]

    def document(self, path: str) -> Document:
        if path not in self._documents:
            self._documents[path] = parse(path, self.text(path) or "")
        return self._documents[path]

    def lines(self, path: str) -> list[str]:
        """As the engine numbers and shows them: credentials blanked out, control characters visible."""
        return self.document(path).lines

    @cached_property
    def texts(self) -> dict[str, str]:
        """Each text file that isn't empty, in path order."""
        return {path: text for path in sorted(self.paths) if (text := self.text(path))}

    @cached_property
    def roles(self) -> dict[str, str]:
        """What each text file is for, as the engine judges it."""
        return roles_in(self.texts)

    @contextmanager
    def on_disk(self, *, copy: bool = False) -> Iterator[Path]:
        """A folder with these files, for a program to read. Ask for a copy if it writes there."""
        if not self.commit and not copy:
            yield self.root
            return
        with tempfile.TemporaryDirectory(prefix="neuralmind-") as folder:
            write_tree(((path, Blob(PLAIN, self.data(path))) for path in self.paths), Path(folder))
            yield Path(folder)
