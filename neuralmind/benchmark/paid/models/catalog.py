"""The models that paid suites may call, as a manifest pins them."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import Field

from neuralmind.benchmark.config.validation import (
    Amount,
    Count,
    Manifest,
    Positive,
    check,
    read_entries,
    suggest,
)
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.models.messages import Reply
from neuralmind.errors import InputError

# Local servers take any placeholder, and blanking out one like "x" or "none" would corrupt their replies.
SHORTEST_KEY = 12
_NOT_OPTIONS = {"model", "messages", "n", "stream", "max_completion_tokens", "max_tokens"}


class _Price(Manifest):
    input: Amount
    output: Amount
    cache_read: Amount = 0
    cache_write: Amount = 0


class _Entry(Manifest):
    format: Literal["anthropic", "openai"]
    id: str
    family: str
    url: str
    context: Count
    price: _Price
    key: str = ""
    workspace: Annotated[str, Field(pattern=r"^[\w-]+$")] = ""
    length: Literal["max_completion_tokens", "max_tokens"] = "max_completion_tokens"
    temperature: bool = False
    structured: bool = False
    timeout: Positive = 300
    shutdown: str = ""
    options: dict[str, Any] = {}


@dataclass(frozen=True)
class Model:
    name: str
    format: str
    id: str
    family: str
    url: str
    context: int  # tokens, the reply included
    price: Mapping[
        str, float
    ]  # US dollars for a million tokens of "input", "output", "cache_read", "cache_write"
    key: str | None = None  # the name of a variable, never its value
    length: str = "max_completion_tokens"
    temperature: bool = False
    structured: bool = False
    timeout: float = 300
    options: Json = field(default_factory=dict)
    workspace: str = ""  # for an Anthropic key that spans several
    shutdown: str = ""  # the day from which its provider no longer serves it

    def cost(self, input_tokens: float, output_tokens: float) -> float:
        return (input_tokens * self.price["input"] + output_tokens * self.price["output"]) / 1e6

    def bill(self, reply: Reply) -> float:
        """Input that met the provider's cache has its own prices, if the manifest gives them."""
        cached = {"cache_read": reply.cache_read_tokens, "cache_write": reply.cache_write_tokens}
        extra = sum(
            n * (self.price.get(kind, self.price["input"]) - self.price["input"])
            for kind, n in cached.items()
        )
        return self.cost(reply.input_tokens, reply.output_tokens) + extra / 1e6

    def has_ended(self) -> bool:
        return bool(self.shutdown) and self.shutdown <= date.today().isoformat()

    def secret(self) -> str:
        # Given no key at all, an SDK would search the user's profiles and send what it finds.
        if self.key is None:
            return "unused"
        if not (value := os.environ.get(self.key, "").strip()):
            raise InputError(f'The model "{self.name}" needs a key. Set {self.key}, or ask for a dry run.')
        if not (value.isascii() and value.isprintable()):
            raise InputError(f"{self.key} holds a character that no key has. Set it again.")
        return value

    def scrub(self, text: str) -> str:
        """`text` without the key: servers echo one that they reject, and an agent's shell can print it."""
        secret = self.secret() if self.key else ""
        return text.replace(secret, "[key]") if len(secret) >= SHORTEST_KEY else text

    def shown(self) -> Json:
        """What results say of it. The address may be private, so it stays out."""
        return {"name": self.name, "id": self.id, "family": self.family, "price": dict(self.price)}


def _model(where: str, name: str, value: object) -> Model:
    # Checked first, since other errors quote the value at fault.
    key = value.get("key", "KEY") if isinstance(value, dict) else "KEY"
    if not (isinstance(key, str) and key.isidentifier() and key.isupper()):
        raise InputError(f"{where}: key names a variable, such as OPENAI_API_KEY. Keep the key itself out.")
    entry = check(where, value, _Entry)
    if option := next(iter(_NOT_OPTIONS & entry.get("options", {}).keys()), None):
        raise InputError(f"{where}: options can't set {option}, on which the budget rests. Remove it.")
    try:
        url = urlsplit(entry["url"])
        plain = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        plain = False
    if not plain or url.username or url.query:
        raise InputError(f"{where}: url must be an http or https address with no password or query in it.")
    return Model(name, **entry)


def read_models(*paths: Path) -> dict[str, Model]:
    """The models of each file. A later file's entry replaces an earlier one of the same name."""
    return {
        name: _model(f"{path}: {name}", name, entry)
        for path in paths
        for name, entry in read_entries(path).items()
    }


def pick(models: Mapping[str, Model], name: str) -> Model:
    if name not in models:
        raise InputError(f'Unknown model "{name}". {suggest(name, models)}')
    return models[name]


def check_judges(agent: Model, judges: Iterable[Model]) -> None:
    """Models favour their own family's writing, so none of it may judge."""
    for judge in judges:
        if judge.family.casefold() == agent.family.casefold():
            raise InputError(
                f'The judge "{judge.name}" is of the same family ({judge.family}) as "{agent.name}", '
                "whose work it would grade. Choose a judge of another family."
            )
