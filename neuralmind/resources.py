"""Where the pipeline's files are."""

from pathlib import Path


def project_dir() -> Path:
    """The folder that holds the Snakefile, workflow/ and manifests/."""
    package = Path(__file__).resolve().parent
    # An editable install also keeps a frozen copy, so the checkout comes first.
    if (package.parent / "Snakefile").is_file() and (package.parent / "manifests").is_dir():
        return package.parent
    return package / "_pipeline"
