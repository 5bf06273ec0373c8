"""A call and its reply, in terms that both wire formats share."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from neuralmind.benchmark.files import Json

OK, REFUSED, CUT_OFF, UNPARSABLE, TOO_LONG, ERROR = OUTCOMES = (
    "ok",
    "refused",
    "cut_off",
    "unparsable",
    "too_long",
    "error",
)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Json  # a JSON schema of an object


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: Json


@dataclass(frozen=True)
class Message:
    role: str  # user, assistant or tool
    text: str = ""
    calls: Sequence[ToolCall] = ()  # of an assistant
    call_id: str = ""  # of a tool's result


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    system: str = ""
    max_tokens: int = 1024
    tools: Sequence[Tool] = ()
    schema: Json | None = None  # enforced only by `structured` models, so describe it in the prompt too
    temperature: float | None = None  # sent only to models that take one
    sample: int = 0  # tells repeated runs of one prompt apart, so that each is drawn and cached anew

    def followed_by(self, *messages: Message) -> "Request":
        return replace(self, messages=[*self.messages, *messages])


@dataclass(frozen=True)
class Reply:
    outcome: str
    text: str = ""
    calls: Sequence[ToolCall] = ()
    input_tokens: int = 0  # those read from the provider's cache included
    output_tokens: int = 0
    detail: str = ""  # why it isn't ok
    cache_read_tokens: int = 0  # of the input, those that the provider read from its cache
    cache_write_tokens: int = 0  # and those that it wrote there

    @property
    def ok(self) -> bool:
        return self.outcome == OK

    def message(self) -> Message:
        return Message("assistant", self.text, self.calls)

    @classmethod
    def from_json(cls, value: Json) -> "Reply":
        return replace(cls(**value), calls=tuple(ToolCall(**call) for call in value["calls"]))


def user(text: str) -> Message:
    return Message("user", text)


def json_object(text: str) -> Json | None:
    """The last JSON object in a reply, which may have prose or a code fence around it."""
    found, start = None, text.find("{")
    while start >= 0:
        try:
            found, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        start = text.find("{", end)
    return found


def count_outcomes(outcomes: Iterable[str]) -> dict[str, int]:
    """Every outcome with its count, zeros included."""
    seen = list(outcomes)
    return {outcome: seen.count(outcome) for outcome in OUTCOMES}
