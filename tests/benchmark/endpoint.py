"""A scripted model endpoint on loopback, in both wire formats, that can also misbehave."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ENDINGS = {"end": "end_turn", "tool": "tool_use", "length": "max_tokens", "refusal": "refusal", "odd": "x"}
FINISHES = {"end": "stop", "tool": "tool_calls", "length": "length", "refusal": "content_filter", "odd": "x"}


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)  # of (name, arguments)
    ending: str = "end"
    tokens: tuple = (100, 10)


@dataclass
class Fail:
    status: int
    body: str = '{"error": {"message": "scripted"}}'
    headers: dict = field(default_factory=lambda: {"retry-after-ms": "1"})


class Hang:
    """Never answers."""


def text_of(body):
    """Every string in a request's system prompt and messages."""

    def strings(value):
        if isinstance(value, dict):
            return [s for key in ("text", "content") for s in strings(value.get(key))]
        if isinstance(value, list):
            return [s for item in value for s in strings(item)]
        return [value] if isinstance(value, str) else []

    return "\n".join(strings([body.get("system"), body.get("messages")]))


def _anthropic(say, body, number):
    blocks = [{"type": "text", "text": say.text}] if say.text else []
    for n, (name, arguments) in enumerate(say.calls):
        blocks.append({"type": "tool_use", "id": f"toolu_{number}_{n}", "name": name, "input": arguments})
    return {
        "id": f"msg_{number}",
        "type": "message",
        "role": "assistant",
        "model": body["model"],
        "content": blocks,
        "stop_reason": ENDINGS["tool" if say.calls else say.ending],
        "usage": {"input_tokens": say.tokens[0], "output_tokens": say.tokens[1]},
    }


def anthropic_events(say, body, number):
    message = _anthropic(say, body, number)
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            start, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            start = block | {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": message["stop_reason"]},
        "usage": message["usage"],
    }
    yield {"type": "message_stop"}


def _openai(say, number):
    calls = [
        {
            "id": f"call_{number}_{n}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(a)},
        }
        for n, (name, a) in enumerate(say.calls)
    ]
    message = {"role": "assistant", "content": say.text, "tool_calls": calls or None}
    return {
        "choices": [{"message": message, "finish_reason": FINISHES["tool" if calls else say.ending]}],
        "usage": {"prompt_tokens": say.tokens[0], "completion_tokens": say.tokens[1]},
    }


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def _send(self, status, text, headers):
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in ({"content-type": "application/json"} | headers).items():
                self.send_header(name, value)
            self.send_header("content-length", str(len(text.encode())))
            self.end_headers()
            self.wfile.write(text.encode())

    def do_POST(self):
        server, path = self.server, self.path.partition("?")[0]
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if path not in ("/v1/messages", "/v1/chat/completions"):
            return self._send(404, "{}", {})
        with server.lock:
            server.requests.append(body)
            server.headers.append({name.lower(): value for name, value in self.headers.items()})
            number, action = len(server.requests), server.script(body)
        action = Say(action) if isinstance(action, str) else action
        if isinstance(action, Hang):
            server.hanging.set()
            server.closing.wait()
        elif isinstance(action, Fail):
            self._send(action.status, action.body, action.headers)
        elif path == "/v1/chat/completions":
            self._send(200, json.dumps(_openai(action, number)), {})
        elif body.get("stream"):
            events = anthropic_events(action, body, number)
            text = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
            self._send(200, text, {"content-type": "text/event-stream"})
        else:
            self._send(200, json.dumps(_anthropic(action, body, number)), {})


class Scripted(ThreadingHTTPServer):
    """`script(body)` returns text, a Say, a Fail or a Hang. Use it in a `with` block."""

    request_queue_size = 64

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.headers = script, [], []
        self.lock, self.hanging, self.closing = threading.Lock(), threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def entry(self, wire="openai", **changes):
        """An entry for a models manifest that points here."""
        url = self.url + ("/v1" if wire == "openai" else "")
        entry = {"format": wire, "id": f"scripted-{wire}", "family": wire, "url": url, "context": 200_000}
        return entry | {"price": {"input": 1, "output": 5}} | changes
