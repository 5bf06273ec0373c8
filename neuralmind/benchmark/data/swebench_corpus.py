"""Bring here the commits that one repository's issues are asked at."""

import os
import subprocess
import tempfile
from pathlib import Path

import git

from neuralmind.benchmark.data.fetching import fetch
from neuralmind.benchmark.data.git import complaint, list_blobs, open_repo
from neuralmind.benchmark.data.swebench import read_instances
from neuralmind.benchmark.files import Json, new_folder, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.assets import sources_from_environment
from neuralmind.index.downloads import SourceError


def _copy_objects(source: Path, commits: list[str], into: Path) -> list[str]:
    """Copy from a clone on this machine, and give the paths whose content it lacks.

    `git fetch` refuses a partial clone outright, though it may lack only one large data file.
    """
    with open_repo(source) as origin, git.Repo.init(into, bare=True) as repo:
        try:
            listed = origin.git.rev_list("--objects", "--no-walk", "--missing=print", *commits).split("\n")
        except git.GitCommandError as error:
            raise InputError(f"{source}: lacks an issue's commit ({complaint(error)}). Fetch it.") from None
        absent = {line[1:] for line in listed if line.startswith("?")}
        with tempfile.TemporaryFile() as wanted:
            wanted.write("".join(f"{line}\n" for line in listed if line[0] != "?").encode(errors="replace"))
            wanted.seek(0)
            pack = ["git", "--git-dir", str(origin.git_dir), "pack-objects", "--quiet"]
            packed = subprocess.run(
                [*pack, into.resolve() / "objects/pack/pack"], stdin=wanted, capture_output=True
            )
        if packed.returncode:
            raise SourceError(packed.stderr.decode(errors="replace").strip())
        (into / "shallow").write_text("".join(f"{commit}\n" for commit in commits))
        for commit in commits:
            repo.git.update_ref(f"refs/pins/{commit}", commit)
        repo.git.update_ref("--no-deref", "HEAD", commits[0])
        # Whatever reads such a file then finds it empty, instead of failing.
        for blob in absent:
            repo.git.update_ref(f"refs/replace/{blob}", repo.git.hash_object("-w", os.devnull))
        files = (file for commit in commits if absent for file in list_blobs(repo, commit).items())
        return sorted({path for path, (_, blob) in files if blob in absent})


def run(*, instances: Path, entry: Json, output: Path) -> None:
    """`output` lists under `absent` the files that the source could not give."""
    name, url = output.parent.name, entry["url"]
    commits = sorted({each.commit for each in read_instances(instances) if each.repo == entry["repo"]})
    if not commits:
        raise InputError(f"{instances}: holds no issue of {entry['repo']}.")
    pin = {"url": url, "commit": commits[0], "commits": commits}
    # This applies the user's url.MIRROR.insteadOf, and reaches no network.
    source = Path(str(git.Git().ls_remote("--get-url", url)).removeprefix("file://"))
    try:
        with new_folder(output.parent) as folder:
            absent = []
            if source.is_absolute() and source.is_dir():
                absent = _copy_objects(source, commits, folder / "git")
            elif "git" in sources_from_environment():
                fetch(name, pin, folder / "git").close()
            else:
                raise SourceError("git is not among the sources")
            write_json(folder / output.name, pin | {"absent": absent})
    except SourceError as error:
        raise NeuralMindError(
            f"corpus {name}: cannot fetch {url} ({error}). Check the network, point git at a mirror with "
            "url.MIRROR.insteadOf, or name other repositories with --config swebench_repos=…"
        ) from None
