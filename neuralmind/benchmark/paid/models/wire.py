"""One attempt at a call, through the official SDK of the model's format."""

import ipaddress
import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.models.messages import (
    CUT_OFF,
    ERROR,
    OK,
    REFUSED,
    TOO_LONG,
    UNPARSABLE,
    Message,
    Reply,
    Request,
    ToolCall,
)
from neuralmind.errors import NeuralMindError

_ENDINGS = {
    **dict.fromkeys(["end_turn", "stop_sequence", "tool_use", "stop", "tool_calls", "function_call"], OK),
    **dict.fromkeys(["max_tokens", "length", "pause_turn", "model_context_window_exceeded"], CUT_OFF),
    **dict.fromkeys(["refusal", "content_filter"], REFUSED),
    "schema_enforcement_failed": UNPARSABLE,
}
_OUT_OF_CREDIT = ("enforced_spend_limit_reached", "insufficient_quota", "credit balance is too low")
_OWN_HEADERS = ("accept", "anthropic-version", "connection", "content-", "host", "user-agent", "x-stainless-")
_OVERLONG = ("exceed_context_size_error", "context_length_exceeded", "prompt is too long")


class Transient(Exception):
    """A failure that another attempt may not meet."""

    def __init__(self, detail: str, *, wait: float | None = None, billable: bool = False) -> None:
        super().__init__(detail)
        self.wait = wait  # seconds, if the server named them
        self.billable = billable  # the server may have done the work all the same


def _anthropic_blocks(message: Message) -> list[Json]:
    if message.role == "tool":
        return [{"type": "tool_result", "tool_use_id": message.call_id, "content": message.text}]
    calls = [{"type": "tool_use", "id": c.id, "name": c.name, "input": c.arguments} for c in message.calls]
    # An empty text block is a 400.
    return [{"type": "text", "text": message.text}, *calls] if message.text.strip() else calls


def _anthropic_body(model: Model, request: Request) -> Json:
    turns: list[Json] = []
    for message in request.messages:
        role = "assistant" if message.role == "assistant" else "user"
        if blocks := _anthropic_blocks(message):
            # The results of parallel tool calls must arrive in one turn.
            if not turns or turns[-1]["role"] != role:
                turns.append({"role": role, "content": []})
            turns[-1]["content"] += blocks
    body: Json = {"messages": turns, "max_tokens": request.max_tokens}
    if request.system:
        body["system"] = request.system
    if request.tools:
        body["tools"] = [
            {"name": t.name, "description": t.description, "input_schema": t.parameters}
            for t in request.tools
        ]
    if request.schema and model.structured:
        body["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
    return body


def _openai_message(message: Message) -> Json:
    turn: Json = {"role": message.role, "content": message.text}
    if message.call_id:
        turn["tool_call_id"] = message.call_id
    if message.calls:
        turn["tool_calls"] = [
            {
                "id": c.id,
                "type": "function",
                "function": {"name": c.name, "arguments": json.dumps(c.arguments)},
            }
            for c in message.calls
        ]
    return turn


def _openai_body(model: Model, request: Request) -> Json:
    system = [Message("system", request.system)] if request.system else []
    body: Json = {"messages": [*map(_openai_message, [*system, *request.messages])]}
    body[model.length] = request.max_tokens
    if request.tools:
        body["tools"] = [{"type": "function", "function": vars(tool)} for tool in request.tools]
    if request.schema and model.structured:
        schema = {"name": "reply", "schema": request.schema, "strict": True}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    return body


def _ending(reason: str) -> tuple[str, str]:
    outcome = _ENDINGS.get(reason, ERROR)
    return outcome, "" if outcome == OK else f"ended with {reason}"


def _anthropic_reply(body: Json) -> Reply:
    usage, blocks = body["usage"], body["content"]
    read, written = (int(usage.get(f"cache_{side}_input_tokens") or 0) for side in ("read", "creation"))
    outcome, detail = _ending(body["stop_reason"])
    text = "".join(block["text"] for block in blocks if block["type"] == "text")
    calls = tuple(ToolCall(b["id"], b["name"], dict(b["input"])) for b in blocks if b["type"] == "tool_use")
    tokens = int(usage["input_tokens"]) + read + written, int(usage["output_tokens"])
    return Reply(outcome, text, calls, *tokens, detail, read, written)


def _openai_reply(body: Json) -> Reply:
    usage, choice = body["usage"], body["choices"][0]
    message = choice["message"]
    outcome, detail = _ending("refusal" if message.get("refusal") else choice["finish_reason"])
    try:
        calls = tuple(
            ToolCall(call["id"], call["function"]["name"], {**json.loads(call["function"]["arguments"])})
            for call in message.get("tool_calls") or []
        )
    except (ValueError, TypeError):
        calls = ()
        if outcome == OK:
            outcome, detail = UNPARSABLE, "a tool's arguments are not a JSON object"
    text = str(message.get("content") or message.get("refusal") or "")
    tokens, cache = (
        (int(usage["prompt_tokens"]), int(usage["completion_tokens"])),
        usage.get("prompt_tokens_details") or {},
    )
    read, written = (int(cache.get(key) or 0) for key in ("cached_tokens", "cache_write_tokens"))
    return Reply(outcome, text, calls, *tokens, detail, read, written)


def _asked_wait(headers: Mapping[str, str]) -> float | None:
    for name, scale in [("retry-after-ms", 0.001), ("retry-after", 1)]:
        if headers.get(name, "").replace(".", "", 1).isdecimal():
            return float(headers[name]) * scale
    return None


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Endpoint:
    """One model's connection. The SDK's own retries are off, since the budget must see each attempt."""

    def __init__(self, model: Model) -> None:
        try:
            self._sdk: Any = import_module(model.format)
        except ImportError:
            raise NeuralMindError(
                f'The {model.format} SDK is not installed. In the checkout, run: pip install ".[models]"'
            ) from None
        self._model = model
        # Neither a redirect nor, for a local server, a proxy may carry the key or the prompt elsewhere.
        http = self._sdk.DefaultHttpxClient(
            follow_redirects=False,
            trust_env=not is_loopback(model.url),
            event_hooks={"request": [self._keep_own_headers]},
        )
        make = self._sdk.Anthropic if model.format == "anthropic" else self._sdk.OpenAI
        self._client = make(
            api_key=model.secret(), base_url=model.url, timeout=model.timeout, max_retries=0, http_client=http
        )

    def _keep_own_headers(self, request: Any) -> None:
        """The SDKs add headers from the environment, which were meant for one provider and may be secret."""
        for name in [name for name in request.headers if not name.startswith(_OWN_HEADERS)]:
            del request.headers[name]
        request.headers["authorization"] = f"Bearer {self._model.secret()}"
        if self._model.workspace:
            request.headers["anthropic-workspace-id"] = self._model.workspace

    def close(self) -> None:
        self._client.close()

    def send(self, request: Request) -> Reply:
        """Raises Transient if it is worth another try, and NeuralMindError if no call could succeed."""
        model = self._model
        if model.format == "anthropic":
            route, body, read = self._client.messages, _anthropic_body(model, request), _anthropic_reply
        else:
            route, body, read = self._client.chat.completions, _openai_body(model, request), _openai_reply
        # Half a surrogate pair, as in a badly encoded file name, has no UTF-8.
        body = json.loads(json.dumps(body, ensure_ascii=False).encode(errors="replace"))
        extra = dict(model.options)
        if model.temperature and request.temperature is not None:
            extra["temperature"] = request.temperature
        try:
            response = route.with_raw_response.create(model=model.id, **body, extra_body=extra)
        except self._sdk.APITimeoutError:
            raise Transient(f"no reply in {model.timeout:g} s", billable=True) from None
        except self._sdk.APIConnectionError as error:
            unsent = type(error.__cause__).__name__ == "ConnectError"
            raise Transient("no connection" if unsent else "connection lost", billable=not unsent) from None
        except self._sdk.APIStatusError as error:
            return self._failure(error.status_code, model.scrub(error.response.text), error.response.headers)
        try:
            return read(json.loads(model.scrub(response.http_response.text)))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise Transient(f"the reply is not in the {model.format} format", billable=True) from None

    def _failure(self, status: int, text: str, headers: Mapping[str, str]) -> Reply:
        # A rejected key may come back masked, with its ends showing.
        detail = f"HTTP {status}: {'the key was rejected' if status == 401 else ' '.join(text.split())[:300]}"
        if status < 400 or status in (401, 402, 403, 404) or any(sign in text for sign in _OUT_OF_CREDIT):
            raise NeuralMindError(
                f'The model "{self._model.name}" answered {detail}. Check its id, url, key and credit, '
                "then run again: finished calls are kept."
            )
        if status == 413 or any(sign in text for sign in _OVERLONG):
            return Reply(TOO_LONG, detail=detail)
        if (status in (408, 409, 429) or status >= 500) and headers.get("x-should-retry") != "false":
            raise Transient(detail, wait=_asked_wait(headers))
        return Reply(ERROR, detail=detail)
