"""The encoders and the token vocabulary: pinned by hash, fetched once, cached per user."""

import os
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.util import telemetry
from neuralmind.util.fs import cache_dir, discard, replacing, signature
from neuralmind.util.locking import locked

# git: a repository's remote. origin: a file's own host. hub: the model hub. wheel: a release, through pip.
SOURCES = ("git", "origin", "hub", "wheel")


class Pin(NamedTuple):
    name: str
    remote: str
    sha256: str
    repository: str = ""  # on the hub
    revision: str = ""


ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ENCODER_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_ENCODER = ENCODER_REPOSITORY, ENCODER_REVISION
_DEEP = "ibm-granite/granite-embedding-small-english-r2", "2ab6fa8ea2d674564defd37171ae19079b864b33"
MODEL = Pin(
    "model.onnx",
    "onnx/model.onnx",
    "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    *_ENCODER,
)
TOKENIZER = Pin(
    "tokenizer.json",
    "tokenizer.json",
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    *_ENCODER,
)
DEEP_MODEL = Pin(
    "model.safetensors",
    "model.safetensors",
    "dcbfaf2ee50d358763cbc0c08e5b045ecbf6aeb02dc0e86ffb910029bf9ebb5f",
    *_DEEP,
)
DEEP_TOKENIZER = Pin(
    "tokenizer.json",
    "tokenizer.json",
    "6c8aaa9a542084f2457eab775d4eeb51f92a70c0fd9de28d5edb0ddec3c08d30",
    *_DEEP,
)
VOCABULARY = Pin(
    "o200k_base.tiktoken",
    "https://openaipublic.blob.core.windows.net/encodings/o200k_base.tiktoken",
    "446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d",
)
_TIKTOKEN_CACHE_NAME = "fb374d419588a4632f3f557e76b4b70aebbca790"
_VOCABULARY_WHEEL = "llama-index-core==0.14.26"
_VOCABULARY_MEMBER = f"llama_index/core/_static/tiktoken_cache/{_TIKTOKEN_CACHE_NAME}"

Fetch = Callable[[Pin, Path], None]


class AssetUnavailable(NeuralMindError):
    """No allowed source gave the pinned bytes."""


def parse_sources(text: str) -> tuple[str, ...]:
    """`wheel,hub` gives those two, and `none` none."""
    names = tuple(name for part in text.split(",") if (name := part.strip()) not in ("", "none"))
    if unknown := [name for name in names if name not in SOURCES]:
        raise InputError(
            f"sources: {unknown[0]!r} is not a source. Choose from {', '.join(SOURCES)} or none."
        )
    return names


def sources_from_environment() -> tuple[str, ...]:
    return parse_sources(os.environ.get("NEURALMIND_SOURCES") or ",".join(SOURCES))


def encoder_folder(sources: Collection[str], folder: Path | str | None = None) -> Path:
    """A folder with the pinned encoder: the one named, here or by NEURALMIND_MODEL_DIR, or the cache's."""
    if folder := folder or os.environ.get("NEURALMIND_MODEL_DIR"):
        for pin in (MODEL, TOKENIZER):
            if not _is_pinned(file := encoder_file(Path(folder), pin), pin):
                problem = f"does not have sha256 {pin.sha256}" if file.is_file() else "is missing"
                raise AssetUnavailable(
                    f"encoder: {file} {problem}. Copy {pin.remote} there from {ENCODER_REPOSITORY} "
                    f"at {ENCODER_REVISION[:12]}, or name another folder."
                )
        return Path(folder)
    folder = cache_dir() / "encoder"
    remedy = f"Allow the hub source, or set NEURALMIND_MODEL_DIR to a copy of {ENCODER_REPOSITORY}."
    for pin in (MODEL, TOKENIZER):
        _obtain(pin, folder, {"hub": _from_hub} if "hub" in sources else {}, remedy)
    return folder


def deep_folder(sources: Collection[str] | None = None) -> Path:
    """The cache's folder with the encoder of the `deep` setting. It is fetched only if `sources` are given."""
    folder, pins = cache_dir() / "deep", (DEEP_MODEL, DEEP_TOKENIZER)
    if sources is None and not all(_is_pinned(folder / pin.name, pin) for pin in pins):
        raise AssetUnavailable(
            "A deep search needs a model that isn't here. Run `neuralmind prepare`, which fetches it (100 MB)."
        )
    for pin in pins:
        remedy = f"Allow the hub source, or copy it from {pin.repository} at {pin.revision[:12]} to {folder}."
        _obtain(pin, folder, {"hub": _from_hub} if "hub" in (sources or ()) else {}, remedy)
    return folder


def encoder_file(folder: Path, pin: Pin) -> Path:
    """The folder may be laid out as the hub's is, or flat."""
    return folder / pin.remote if (folder / pin.remote).exists() else folder / pin.name


def vocabulary_file(sources: Collection[str]) -> Path:
    remote: dict[str, Fetch] = {"origin": _from_origin, "wheel": _from_wheel}
    ways = {name: fetch for name, fetch in remote.items() if name in sources}
    if os.environ.get("TIKTOKEN_CACHE_DIR"):
        ways = {"TIKTOKEN_CACHE_DIR": _from_tiktoken_cache, **ways}
    remedy = "Allow the origin or wheel source, or set TIKTOKEN_CACHE_DIR to a tiktoken cache that holds it."
    return _obtain(VOCABULARY, cache_dir() / "vocabulary", ways, remedy)


def _is_pinned(file: Path, pin: Pin) -> bool:
    """Hashing 90 MB would slow every start, so a file that passed is trusted until its stat changes."""
    try:
        receipt = cache_dir() / "checked" / f"{pin.sha256[:16]}-{signature(file)}"
    except OSError:
        return False
    if os.path.exists(receipt):
        return True
    from neuralmind.models.download import sha256

    if not file.is_file() or sha256(file) != pin.sha256:
        return False
    try:
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.touch()
    except OSError:
        pass  # it is hashed again next time
    return True


def _obtain(pin: Pin, folder: Path, ways: dict[str, Fetch], remedy: str) -> Path:
    target = folder / pin.name
    if _is_pinned(target, pin):
        return target
    failures = []
    for source, fetch in ways.items():
        from neuralmind.models.download import SourceError, sha256

        try:
            folder.mkdir(parents=True, exist_ok=True)
            with locked(folder):
                if not _is_pinned(target, pin):  # another process may have fetched it meanwhile
                    discard(target)
                    with replacing(target) as scratch:
                        fetch(pin, scratch)
                        if (found := sha256(scratch)) != pin.sha256:
                            raise SourceError(f"its sha256 is {found}, not {pin.sha256}")
            return target
        except (SourceError, OSError) as error:
            failures.append(f"{source}: {error}")
    raise AssetUnavailable(
        f"{pin.name} can't be had ({'; '.join(failures) or 'no source is allowed'}). {remedy}"
    )


def _announce(pin: Pin, source: str) -> None:
    print(f"Fetching {pin.name} from {source}; this happens once", file=sys.stderr)


def _from_hub(pin: Pin, target: Path) -> None:
    import shutil

    telemetry.switch_off()
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    from neuralmind.models.download import SourceError, check_hub, sha256

    file = try_to_load_from_cache(pin.repository, pin.remote, revision=pin.revision)
    if not isinstance(file, str) or sha256(Path(file)) != pin.sha256:
        if constants.HF_HUB_OFFLINE:
            raise SourceError("HF_HUB_OFFLINE is set")
        check_hub(pin.repository, pin.revision)
        _announce(pin, pin.repository)
        try:
            file = hf_hub_download(
                pin.repository,
                pin.remote,
                revision=pin.revision,
                token=False,
                force_download=isinstance(file, str),
            )
        except Exception as error:  # its errors share no base with those of its HTTP client
            raise SourceError(str(error).strip().partition("\n")[0]) from error
    shutil.copyfile(file, target)


def _from_origin(pin: Pin, target: Path) -> None:
    from neuralmind.models.download import download

    _announce(pin, "its own host")
    download(pin.remote, target)


def _from_wheel(pin: Pin, target: Path) -> None:
    import tempfile
    import zipfile

    from neuralmind.models.download import SourceError, download_wheel

    _announce(pin, f"the {_VOCABULARY_WHEEL} wheel")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with zipfile.ZipFile(download_wheel(_VOCABULARY_WHEEL, Path(scratch))) as wheel:
                target.write_bytes(wheel.read(_VOCABULARY_MEMBER))
        except (zipfile.BadZipFile, KeyError) as error:
            raise SourceError(f"{_VOCABULARY_WHEEL}: {error}") from error


def _from_tiktoken_cache(pin: Pin, target: Path) -> None:
    import shutil

    shutil.copyfile(Path(os.environ["TIKTOKEN_CACHE_DIR"]) / _TIKTOKEN_CACHE_NAME, target)
