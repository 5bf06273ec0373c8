"""Bring one pinned repository here, from git or else from its release wheel."""

import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from neuralmind.benchmark.data.git import EXECUTABLE, PLAIN, Blob, Repository, tree_id, write_tree
from neuralmind.benchmark.files import Json, new_folder, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.assets import sources_from_environment
from neuralmind.index.downloads import SourceError, download_wheel
from neuralmind.index.git import GitError, git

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


def run(*, corpus: str, entry: Json, output: Path) -> None:
    # A repository on this machine is no download, so `sources` has no say in it.
    allowed = {*sources_from_environment(), *(["git"] if Path(entry["url"]).is_absolute() else [])}
    failures = []
    for source, bring in {"git": from_git, "wheel": from_wheel}.items():
        if source not in allowed:
            failures.append(f"{source}: not among the sources")
            continue
        try:
            with new_folder(output.parent) as folder:
                bring(corpus, entry, folder)
                write_json(folder / output.name, entry)
        except SourceError as error:
            failures.append(f"{source}: {error}")
        else:
            print(f"corpus {corpus}: from {source}", file=sys.stderr)
            return
    raise NeuralMindError(
        f"corpus {corpus}: no source has {entry['url']} ({'; '.join(failures)}). Check the network and "
        "the `sources` option, or point git at a mirror with url.MIRROR.insteadOf."
    )
