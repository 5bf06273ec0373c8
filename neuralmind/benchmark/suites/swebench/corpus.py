"""Bring here the commits that one repository's issues are asked at."""

import os
import tempfile
from pathlib import Path

from git import Git

from neuralmind.benchmark.datasets.download import fetch
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.datasets.swebench import read_instances
from neuralmind.benchmark.files import new_folder, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.models.download import SourceError
from neuralmind.models.registry import sources_from_environment
from neuralmind.util.git import GitError


def _copy_objects(source: Path, commits: list[str], into: Path) -> list[str]:
    """Copy from a clone on this machine, and give the paths whose content it lacks.

    `git fetch` refuses a partial clone outright, though it may lack only one large data file.
    """
    origin, repo = Repository(source), Repository.new(into)
    try:
        with origin.reporting():
            listed = origin.git.rev_list("--objects", "--no-walk", "--missing=print", *commits).split("\n")
    except GitError as error:
        raise InputError(f"{source}: lacks an issue's commit ({error.cause}). Fetch it.") from None
    absent = {line[1:] for line in listed if line.startswith("?")}
    with tempfile.TemporaryFile() as wanted, origin.reporting():
        wanted.write("".join(f"{line.partition(' ')[0]}\n" for line in listed if line[0] != "?").encode())
        wanted.seek(0)
        origin.git.pack_objects("--quiet", str(into.resolve() / "objects/pack/pack"), istream=wanted)
    (into / "shallow").write_text("".join(f"{commit}\n" for commit in commits))
    for commit in commits:
        repo.git.update_ref(f"refs/pins/{commit}", commit)
    repo.git.update_ref("--no-deref", "HEAD", commits[0])
    # Whatever reads such a file then finds it empty, instead of failing.
    for blob in absent:
        repo.git.update_ref(f"refs/replace/{blob}", repo.git.hash_object("-w", os.devnull))
    files = (file for commit in commits if absent for file in repo.blobs(commit).items())
    return sorted({path for path, (_, blob) in files if blob in absent})


def clone(instances: Path, repo: str, out: Path) -> None:
    """Fetch the commits of one repository's issues. `out` lists as `absent` the files that could not be had."""
    name, url = out.parent.name, f"https://github.com/{repo}"
    commits = sorted({each.commit for each in read_instances(instances) if each.repo == repo})
    if not commits:
        raise InputError(f"{instances}: holds no issue of {repo}.")
    # This applies the user's url.MIRROR.insteadOf, and reaches no network.
    source = Path(str(Git().ls_remote("--get-url", url)).removeprefix("file://"))
    try:
        with new_folder(out.parent) as folder:
            absent = []
            if source.is_absolute() and source.is_dir():
                absent = _copy_objects(source, commits, folder / "git")
            elif "git" in sources_from_environment():
                fetch(name, url, commits, folder / "git")
            else:
                raise SourceError("git is not among the sources")
            write_json(folder / out.name, {"url": url, "commit": commits[0], "absent": absent})
    except SourceError as error:
        raise NeuralMindError(
            f"corpus {name}: cannot fetch {url} ({error}). Check the network, point git at a mirror with "
            "url.MIRROR.insteadOf, or name other repositories with --config swebench_repos=…"
        ) from None
