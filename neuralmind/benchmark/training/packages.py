"""Packages to learn from: fetched by their pins, and checked for code that a suite asks about."""

import os
import re
import tarfile
import tempfile
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path, PurePosixPath

from pathspec import GitIgnoreSpec

from neuralmind.benchmark.arms.environments import programs
from neuralmind.benchmark.arms.programs import call, last_words
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.files.classify import is_source
from neuralmind.models.download import sha256 as sha256_of
from neuralmind.models.registry import sources_from_environment
from neuralmind.util.encoding import examine

DOWNLOAD_SECONDS = 600
MAX_FILE_BYTES = 400_000
HEAD_CHARS = 3000
_PROSE = (".md", ".mdx", ".rst")
_OTHERS_CODE = re.compile(
    r"_*(?:vendor\w*|third[_-]?party|3rdparty|extern\w*|deps|bundled|node_modules)", re.I
)
_LICENCE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)
_BORROWED = re.compile(
    r"(?:copied|adapted|vendored|taken|ported|derived|forked|borrowed|based)\b.{0,160}?github\.com/[\w.-]+/([\w.-]+)",
    re.IGNORECASE | re.DOTALL,
)


def fetch(pypi: str, npm: str, sha256: str, downloader: Path, out: Path) -> None:
    """Download a source archive. pip would run a package's own code to do that, and `unearth` doesn't."""
    release = pypi or npm
    if "wheel" not in sources_from_environment():
        raise NeuralMindError(f"{release}: the package registries are not among the sources. Add wheel.")
    index = ["--index-url", url] if (url := os.environ.get("PIP_INDEX_URL")) else []
    command = (
        [str(programs(downloader) / "unearth"), *index, "--no-binary", "--download", ".", "--", release]
        if pypi
        else ["npm", "pack", "--ignore-scripts", "--silent", "--", release]
    )
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        done = call(command, Path(scratch), os.environ, DOWNLOAD_SECONDS)
        archive = next(Path(scratch).iterdir(), None)
        if done.status != 0 or not archive:
            raise NeuralMindError(
                f"{release} can't be had ({last_words(done.stderr)}). Check the network and its pin."
            )
        if (found := sha256_of(archive)) != sha256:
            raise InputError(f"{release} has sha256 {found}, not the pinned {sha256}.")
        os.replace(archive, out)


def texts_of(archive: Path, exclude: Collection[str]) -> dict[str, str]:
    """Its code, prose and licences, by path from its root. Nothing is unpacked."""
    excluded, texts = GitIgnoreSpec.from_lines(exclude), {}
    with tarfile.open(archive) as members:
        for member in members:
            path = member.name.partition("/")[2]
            wanted = is_source(path) or path.endswith(_PROSE) or _LICENCE.match(PurePosixPath(path).name)
            if wanted and member.isfile() and member.size <= MAX_FILE_BYTES and not excluded.match_file(path):
                content = members.extractfile(member)
                if content and not (decoded := examine(content.read())).is_binary:
                    texts[path] = decoded.text
    return dict(sorted(texts.items()))


def copies(texts: Mapping[str, str], barred: Collection[str]) -> Iterator[str]:
    """The folders and files that are, or say that they come from, one of these repositories."""
    licensed = {PurePosixPath(path).parent for path in texts if _LICENCE.match(PurePosixPath(path).name)}
    for path, text in texts.items():
        for place in (file := PurePosixPath(path), *file.parents):
            among_others = any(map(_OTHERS_CODE.fullmatch, place.parts[:-1]))
            named = place.name.lower() in barred or place.stem.lower() in barred
            if named and (among_others or place in licensed):
                yield str(place)
        if is_source(path) and any(
            name.lower().rstrip(".") in barred for name in _BORROWED.findall(text, 0, HEAD_CHARS)
        ):
            yield path


def check_for_copies(package: str, texts: Mapping[str, str], barred: Collection[str]) -> None:
    if found := sorted(set(copies(texts, barred))):
        raise InputError(
            f"vectors.yaml: {package} holds code of a repository that the engine is measured on: "
            f"{', '.join(found)}. List that under its `exclude`."
        )
