"""Bring pinned inputs here, and check their hashes: repositories, the encoder, and files that others own."""

import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from neuralmind.benchmark.datasets.git import EXECUTABLE, PLAIN, Blob, Repository, tree_id, write_tree
from neuralmind.benchmark.files import Json, new_folder, read_json, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.models.download import SourceError, download, download_wheel, sha256
from neuralmind.models.registry import encoder_folder, sources_from_environment, vocabulary_file
from neuralmind.util.git import GitError, git

VECTORS = Path("work/vectors.db")  # shared by every job, so that no text is embedded twice
PATIENCE_SECONDS = 8
# Never wait for a password, or on a transfer that has stalled.
GIT_ENVIRONMENT = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
    "GIT_HTTP_LOW_SPEED_TIME": "30",
    "LC_ALL": "C",
}
_REFUSALS = ("not our ref", "couldn't find remote ref", "unadvertised object", "bad object")


def fetch(name: str, entry: Json, into: Path) -> Repository:
    """A bare repository with the entry's commits: with their ancestors if it asks for `history`."""
    repo, url = Repository.new(into), entry["url"]
    commits = list(dict.fromkeys([entry["commit"], *entry.get("commits", [])]))
    depth = ["--update-shallow"] if entry.get("history") else ["--depth=1"]
    try:
        git(into, "ls-remote", url, "HEAD", fetch=True, variables=GIT_ENVIRONMENT, seconds=PATIENCE_SECONDS)
        pins = [f"{commit}:refs/pins/{commit}" for commit in commits]
        git(into, "fetch", *depth, "--no-tags", url, *pins, fetch=True, variables=GIT_ENVIRONMENT)
    except GitError as error:
        if any(refusal in error.cause for refusal in _REFUSALS):
            raise InputError(
                f"corpus {name}: {url} lacks a pinned commit ({error.cause}). Correct it in the manifest."
            ) from None
        raise SourceError(error.cause) from None
    repo.git("update-ref", "--no-deref", "HEAD", entry["commit"])
    return repo


def _check_tree(name: str, entry: Json, source: str, found: str) -> None:
    if found != entry.get("tree", found):
        raise InputError(
            f"corpus {name}: the folder from {source} hashes to {found}, not to the pinned {entry['tree']}. "
            "Correct the manifest's tree, commit or release."
        )


def from_git(name: str, entry: Json, folder: Path) -> None:
    if entry.get("history") or "commits" in entry:
        fetch(name, entry, folder / "git")
        return
    tree = f"{entry['commit']}:{entry.get('folder', '')}"
    with tempfile.TemporaryDirectory() as scratch:
        repo = fetch(name, entry, Path(scratch))
        try:
            _check_tree(name, entry, "git", repo.text("rev-parse", "--verify", tree))
        except GitError:
            raise InputError(f"corpus {name}: there is no {tree}. Correct the manifest's folder.") from None
        write_tree(repo.files(tree), folder / "tree")


def from_wheel(name: str, entry: Json, folder: Path) -> None:
    if "release" not in entry:
        raise SourceError("the entry names no release")
    package = PurePosixPath(entry["folder"]).name + "/"
    with (
        tempfile.TemporaryDirectory() as scratch,
        zipfile.ZipFile(download_wheel(entry["release"], Path(scratch))) as wheel,
    ):
        files = {
            member.filename.removeprefix(package): Blob(
                EXECUTABLE if member.external_attr >> 16 & 0o100 else PLAIN, wheel.read(member)
            )
            for member in wheel.infolist()
            if member.filename.startswith(package) and not member.is_dir()
        }
    _check_tree(name, entry, f"the wheel of {entry['release']}", tree_id(files))
    write_tree(files.items(), folder / "tree")


def corpus(*, entry: Json, output: Path) -> None:
    """From git, or else from the wheel of its release. An entry without a `url` has only the wheel."""
    name, url = output.parent.name, entry.get("url", "")
    # A repository on this machine is no download, so `sources` has no say in it.
    allowed = {*sources_from_environment(), *(["git"] if Path(url).is_absolute() else [])}
    failures = []
    for source, bring in (({"git": from_git} if url else {}) | {"wheel": from_wheel}).items():
        if source not in allowed:
            failures.append(f"{source}: not among the sources")
            continue
        try:
            with new_folder(output.parent) as folder:
                bring(name, entry, folder)
                write_json(folder / output.name, entry)
        except SourceError as error:
            failures.append(f"{source}: {error}")
        else:
            print(f"corpus {name}: from {source}", file=sys.stderr)
            return
    raise NeuralMindError(
        f"corpus {name}: no source has {url or entry['release']} ({'; '.join(failures)}). Check the network and "
        "the `sources` option, or point git at a mirror with url.MIRROR.insteadOf."
    )


def assets(*, encoder: str, output: Path) -> None:
    """Put the pinned encoder and vocabulary in the user's cache, once, before any job needs them."""
    vocabulary_file(sources_from_environment())
    encoder_folder(sources_from_environment(), Path(encoder) if encoder else None)
    write_json(output, {"encoder": encoder})


def encoder_of(ready: Path) -> Path:
    """The encoder's folder, given what `assets` wrote."""
    named = read_json(ready)["encoder"]
    return encoder_folder(sources_from_environment(), Path(named) if named else None)


def outside_file(*, entry: Json, output: Path) -> None:
    """From the folder that the `data` option names, or else from its source."""
    name, url = entry["name"], entry["url"]
    # A variable and no argument, since where a file was found is no reason to run anything again.
    folder = os.environ.get("NEURALMIND_DATA")
    remedy = f"Save {url} as {name} in a folder, and name that with --config data=FOLDER."
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        draft = Path(scratch) / output.name
        if folder and Path(folder, name).is_file():
            source = str(Path(folder, name))
            shutil.copyfile(source, draft)
        elif "origin" not in sources_from_environment():
            raise NeuralMindError(
                f"{name}: there is no local copy, and origin is not among the sources. {remedy}"
            )
        else:
            source = url
            try:
                download(url, draft)
            except SourceError as error:
                raise NeuralMindError(f"{name}: {error}. {remedy}") from None
        if (found := sha256(draft)) != entry["sha256"]:
            raise InputError(
                f"{name}: {source} has sha256 {found}, not the pinned {entry['sha256']}. {remedy}"
            )
        os.replace(draft, output)
