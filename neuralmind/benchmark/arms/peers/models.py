"""Fetch the model that a peer needs beforehand, as the peer itself may download nothing."""

from pathlib import Path

from neuralmind.benchmark.files import write_json
from neuralmind.models.download import SourceError, check_hub
from neuralmind.models.registry import sources_from_environment


def _fetch(repository: str) -> Path | None:
    from huggingface_hub import constants, snapshot_download
    from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

    online = "hub" in sources_from_environment() and not constants.HF_HUB_OFFLINE
    try:
        if online:
            check_hub(repository, "main")
    except SourceError:
        online = False
    try:
        return Path(snapshot_download(repository, token=False, local_files_only=not online))
    except (HfHubHTTPError, LocalEntryNotFoundError):
        return None


def fetch(model: str, out: Path) -> None:
    folder = _fetch(model)
    absent = {"not_run": f"its model, {model}, could not be downloaded"}
    write_json(out, {"folder": str(folder), "revision": folder.name} if folder else absent)
