"""Bring here the commits that one repository's issues are asked at."""

from pathlib import Path

from neuralmind.benchmark.datasets.download import fetch
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.files import Json, new_folder, write_json
from neuralmind.benchmark.suites.swebench.instances import read_instances
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.models.download import SourceError
from neuralmind.models.registry import sources_from_environment
from neuralmind.util.git import GitError, git


def _copy_objects(source: Path, commits: list[str], into: Path) -> list[str]:
    """Copy from a clone on this machine, and give the paths whose content it lacks.

    `git fetch` refuses a partial clone outright, though it may lack only one large data file.
    """
    origin, repo = Repository(source), Repository.new(into)
    try:
        listed = origin.text("rev-list", "--objects", "--no-walk", "--missing=print", *commits).split("\n")
    except GitError as error:
        raise InputError(f"{source}: lacks an issue's commit ({error.cause}). Fetch it.") from None
    absent = {line[1:] for line in listed if line.startswith("?")}
    wanted = "".join(f"{line}\n" for line in listed if line[0] != "?")
    try:
        origin.git(
            "pack-objects", "--quiet", str(into.resolve() / "objects/pack/pack"), stdin=wanted.encode()
        )
    except GitError as error:
        raise SourceError(error.cause) from None
    (into / "shallow").write_text("".join(f"{commit}\n" for commit in commits))
    for commit in commits:
        repo.git("update-ref", f"refs/pins/{commit}", commit)
    repo.git("update-ref", "--no-deref", "HEAD", commits[0])
    # Whatever reads such a file then finds it empty, instead of failing.
    for blob in absent:
        repo.git("update-ref", f"refs/replace/{blob}", repo.text("hash-object", "-w", "--stdin"))
    files = (file for commit in commits if absent for file in repo.blobs(commit).items())
    return sorted({path for path, (_, blob) in files if blob in absent})


def run(*, instances: Path, entry: Json, output: Path) -> None:
    """`output` lists under `absent` the files that the source could not give."""
    name, url = output.parent.name, entry["url"]
    commits = sorted({each.commit for each in read_instances(instances) if each.repo == entry["repo"]})
    if not commits:
        raise InputError(f"{instances}: holds no issue of {entry['repo']}.")
    pin = {"url": url, "commit": commits[0], "commits": commits}
    # This applies the user's url.MIRROR.insteadOf, and reaches no network.
    source = Path(git(Path(), "ls-remote", "--get-url", url).decode().strip().removeprefix("file://"))
    try:
        with new_folder(output.parent) as folder:
            absent = []
            if source.is_absolute() and source.is_dir():
                absent = _copy_objects(source, commits, folder / "git")
            elif "git" in sources_from_environment():
                fetch(name, pin, folder / "git")
            else:
                raise SourceError("git is not among the sources")
            write_json(folder / output.name, pin | {"absent": absent})
    except SourceError as error:
        raise NeuralMindError(
            f"corpus {name}: cannot fetch {url} ({error}). Check the network, point git at a mirror with "
            "url.MIRROR.insteadOf, or name other repositories with --config swebench_repos=…"
        ) from None
