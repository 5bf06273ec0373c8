"""Finished calls, a file each, named by the hash of all that was asked."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from neuralmind.benchmark.files import Json, one_line, read_json, write_json
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.models.messages import Reply, Request
from neuralmind.errors import InputError

Kept = TypeVar("Kept")
VERSION = 1
CALLS = Path("work/calls")
# Prices, names, keys and time-outs can't change a reply.
_DECISIVE = ("format", "id", "url", "temperature", "structured", "options")


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def call_key(model: Model, request: Request) -> str:
    return sha256(json.dumps([[getattr(model, name) for name in _DECISIVE], asdict(request)], sort_keys=True))


def read_versioned(path: Path, version: int, parse: Callable[[Json], Kept]) -> Kept | None:
    """Something that was paid for, or None if it is not there. A bad file is never passed over."""
    try:
        entry = read_json(path)
        if (found := entry["version"]) == version:
            return parse(entry)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(
            f"{path}: damaged. Delete it, and its call will be made and paid for again."
        ) from None
    raise InputError(
        f"{path}: has version {found}, and this release reads version {version}. Upgrade neuralmind."
    )


class Cache:
    def __init__(self, folder: Path, published: Path | None = None) -> None:
        """`published` is a results file, whose transcripts then answer the calls that they hold."""
        self._folder = folder
        self._published: dict[str, Reply] = {}
        try:
            rows = read_json(published)["transcripts"] if published else []
            self._published = {r["key"]: Reply.from_json(r["reply"]) for r in rows}
        except (OSError, ValueError, LookupError, TypeError):
            raise InputError(
                f"{published}: holds no transcripts. Name a paid suite's results file."
            ) from None

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.json"

    def get(self, key: str) -> Reply | None:
        kept = read_versioned(self._path(key), VERSION, lambda entry: Reply.from_json(entry["reply"]))
        return kept or self._published.get(key)

    def put(self, key: str, model: Model, request: Request, reply: Reply) -> None:
        entry = {"version": VERSION, "model": model.id, "request": asdict(request), "reply": asdict(reply)}
        write_json(self._path(key), entry)


def by_hash(text: str, theirs: Iterable[str]) -> str:
    """`text` with each passage that others own replaced by its hash."""
    # Passages are cut out before any hash goes in, or a short one such as "7" would match inside a hash.
    parts = [(text, False)]
    for passage in sorted(filter(str.strip, set(theirs)), key=lambda passage: (-len(passage), passage)):
        cut = []
        for part, hashed in parts:
            pieces = [part] if hashed else part.split(passage)
            cut.append((pieces[0], hashed))
            for piece in pieces[1:]:
                cut += [(passage, True), (piece, False)]
        parts = cut
    return "".join(f"[sha256:{sha256(part)}]" if hashed else part for part, hashed in parts)


def request_text(request: Request) -> str:
    """All that a model would read, for counting."""
    calls = [one_line(asdict(call)) for message in request.messages for call in message.calls]
    tools = [one_line(asdict(tool)) for tool in request.tools]
    schema = [one_line(request.schema)] if request.schema else []
    return "\n".join(
        [request.system, *(message.text for message in request.messages), *calls, *tools, *schema]
    )
