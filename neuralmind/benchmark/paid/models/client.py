"""The one way that a suite calls a model: cached, within a budget, and recorded."""

import random
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.paid.models.budget import Budget
from neuralmind.benchmark.paid.models.cache import CALLS, Cache, by_hash, call_key, request_text, sha256
from neuralmind.benchmark.paid.models.catalog import Model, pick
from neuralmind.benchmark.paid.models.messages import (
    CUT_OFF,
    ERROR,
    OK,
    TOO_LONG,
    Message,
    Reply,
    Request,
    ToolCall,
    count_outcomes,
)
from neuralmind.benchmark.paid.models.parallel import Item, Result, in_parallel
from neuralmind.benchmark.paid.models.wire import Endpoint, Transient
from neuralmind.errors import InputError, NeuralMindError

ATTEMPTS = 5
FIRST_WAIT, LONGEST_WAIT = 1.0, 120.0
# So many failed calls in a row mean that the endpoint is down, or rejects what the manifest has it sent.
FAILURES_TO_STOP = 5
# What a provider may add around a prompt: roles, a template, instructions for tools.
FRAMING_TOKENS = 1000


@dataclass(frozen=True)
class _Call:
    model: Model
    purpose: str
    reply: Reply
    cached: bool
    most_output: int
    system: str
    messages: list[Json]


class Client:
    """Use it in a `with` block. In a dry run nothing is sent, and `plan()` says what would have been."""

    def __init__(
        self,
        models: Mapping[str, Model],
        cache: Path,
        *,
        budget: float,
        dry_run: bool = False,
        workers: int = 4,
        published: Path | None = None,
    ) -> None:
        self.models, self.dry_run, self.budget = dict(models), dry_run, Budget(budget)
        self._cache, self._workers, self._rescoring = Cache(cache, published), workers, bool(published)
        self._endpoints: dict[str, Endpoint] = {}
        self._calls: dict[str, _Call] = {}
        self._turns: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._failures: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    @classmethod
    def of(cls, models: Json, budget: float, workers: int, replies: Path | None, *, dry_run: bool) -> Self:
        """From a command's flags. `models` has each model's entry, by its name."""
        called = {name: Model(**entry) for name, entry in models.items()}
        return cls(called, CALLS, budget=budget, dry_run=dry_run, workers=workers, published=replies)

    def __enter__(self) -> Self:
        # A judge's missing key should show before the answers are paid for.
        for model in [] if self.dry_run or self._rescoring else self.models.values():
            model.secret()
            if model.has_ended():
                raise InputError(
                    f"{model.id} has not been served since {model.shutdown}. Name another model with the option for "
                    "its role, such as grader=gpt-5.2."
                )
        return self

    def __exit__(self, *_: object) -> None:
        for endpoint in self._endpoints.values():
            endpoint.close()
        if not self.dry_run:
            cached = sum(call.cached for call in self._calls.values())
            print(
                f"{len(self._calls)} calls, {cached} from the cache. Spent ${self.budget.spent:.2f} "
                f"of ${self.budget.limit:.2f}, at the manifest's prices.",
                file=sys.stderr,
            )

    def ask(
        self,
        name: str,
        request: Request,
        *,
        purpose: str,
        theirs: Sequence[str] = (),
        likely_tokens: int = 100,
        likely_calls: Sequence[ToolCall] = (),
    ) -> Reply:
        """One call. Every way in which it can end is a Reply, short of those that end the whole run.

        `purpose` names its row in the plan. `theirs` lists passages of the request that others own,
        which the transcript holds by hash. A dry run's reply has `likely_tokens` and `likely_calls`.
        """
        model = pick(self.models, name)
        key = call_key(model, request)
        with self._lock:
            turn = self._turns[key]
        # Two arms may ask the very same thing at once, and should pay once.
        with turn:
            if key not in self._calls:
                cached = self._cache.get(key)
                reply = cached or _too_long(model, request)
                if reply is None and self.dry_run:
                    reply = _stand_in(key, request, likely_tokens, likely_calls)
                elif reply is None:
                    reply = self._send(model, request)
                    self._watch(model, reply)
                    if _final(reply):
                        self._cache.put(key, model, request, reply)
                messages = [_shown(message, theirs) for message in request.messages]
                system = by_hash(request.system, theirs)
                self._calls[key] = _Call(
                    model, purpose, reply, bool(cached), request.max_tokens, system, messages
                )
            return self._calls[key].reply

    def _endpoint(self, model: Model) -> Endpoint:
        with self._lock:
            if model.name not in self._endpoints:
                self._endpoints[model.name] = Endpoint(model)
            return self._endpoints[model.name]

    def _send(self, model: Model, request: Request) -> Reply:
        endpoint = self._endpoint(model)
        # No tokenizer makes more tokens than there are bytes.
        size = len(request_text(request).encode(errors="replace")) + FRAMING_TOKENS
        size = min(size, model.context)
        most = max(
            model.bill(Reply(OK, "", (), size, request.max_tokens, cache_write_tokens=n)) for n in (0, size)
        )
        for attempt in range(1, ATTEMPTS + 1):
            self.budget.reserve(most)
            cost = 0.0
            try:
                if self._stopped.is_set():
                    raise NeuralMindError("Stopped, since another call failed.")
                reply = endpoint.send(request)
                cost = model.bill(reply)
                return reply
            except Transient as failure:
                cost, detail, asked = most if failure.billable else 0.0, str(failure), failure.wait
            finally:
                self.budget.settle(most, cost)
            if attempt < ATTEMPTS:
                backoff = FIRST_WAIT * 2 ** (attempt - 1) * random.uniform(0.75, 1.25)
                self._stopped.wait(min(backoff if asked is None else asked, LONGEST_WAIT))
        return Reply(ERROR, detail=detail)

    def _watch(self, model: Model, reply: Reply) -> None:
        with self._lock:
            failed = reply.outcome == ERROR
            self._failures[model.name] = failures = self._failures[model.name] + 1 if failed else 0
        if failures >= FAILURES_TO_STOP:
            raise NeuralMindError(
                f'The model "{model.name}" failed {FAILURES_TO_STOP} calls in a row ({reply.detail}). '
                "Check its endpoint and its entry, then run again: finished calls are kept."
            )

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """`work` on each item, several at a time, in order. The first failure stops the rest."""
        return in_parallel(work, items, 1 if self.dry_run else self._workers, self._stopped)

    def plan(self) -> list[Json]:
        """Calls, tokens and dollars by purpose and model. After a dry run they are estimates."""
        groups: defaultdict[tuple[str, str], list[_Call]] = defaultdict(list)
        for call in self._calls.values():
            groups[call.purpose, call.model.name].append(call)
        return [_summary(calls) for _, calls in sorted(groups.items())]

    def record(self) -> Json:
        """The keys that every paid suite adds to its results."""
        calls = sorted(self._calls.items())
        return {
            "models": [model.shown() for model in self.models.values()],
            "calls": [{k: v for k, v in row.items() if k not in ("cached", "due")} for row in self.plan()],
            "prompts": {sha256(call.system)[:16]: call.system for _, call in calls},
            "transcripts": [
                {"key": key, "purpose": call.purpose, "model": call.model.name}
                | {"system": sha256(call.system)[:16], "messages": call.messages}
                | {"reply": asdict(call.reply)}
                for key, call in calls
            ],
        }


def _final(reply: Reply) -> bool:
    """Whether the model had its say. Anything else is asked again by the next run."""
    return reply.outcome != ERROR and (reply.outcome != TOO_LONG or reply.input_tokens > 0)


def _too_long(model: Model, request: Request) -> Reply | None:
    """Some servers drop the start of an overlong prompt without a word, so none is sent."""
    text, room = request_text(request), model.context - request.max_tokens
    # A whole repository needn't be counted to the end.
    if len(text.encode(errors="replace")) > room and any(
        count_tokens(part) > room for part in (text[: 6 * room], text)
    ):
        return Reply(TOO_LONG, detail=f"more than the {room:,} tokens that the context leaves room for")
    return None


def _stand_in(key: str, request: Request, tokens: int, calls: Sequence[ToolCall]) -> Reply:
    # Real replies differ from each other, so the calls that quote these must not look alike.
    tokens = min(tokens, request.max_tokens)
    text = key[:12] + " word" * max(0, tokens - count_tokens(key[:12]))
    return Reply(OK, text, tuple(calls), count_tokens(request_text(request)), tokens)


def _shown(message: Message, theirs: Sequence[str]) -> Json:
    fields = asdict(message) | {"text": by_hash(message.text, theirs)}
    return {name: value for name, value in fields.items() if value}


def _summary(calls: list[_Call]) -> Json:
    model = calls[0].model
    sent = [call for call in calls if call.reply.input_tokens]
    read, written = (sum(getattr(c.reply, f"{side}_tokens") for c in sent) for side in ("input", "output"))
    return {
        "purpose": calls[0].purpose,
        "model": model.id,
        "calls": len(calls),
        "cached": sum(call.cached for call in calls),
        "input_tokens": read,
        "output_tokens": written,
        "cost": sum(model.bill(call.reply) for call in sent),
        "most": model.cost(read, sum(call.most_output for call in sent)),
        "due": sum(model.bill(call.reply) for call in sent if not call.cached),
        "outcomes": count_outcomes(call.reply.outcome for call in calls),
    }


def converse(
    client: Client,
    name: str,
    request: Request,
    run_tool: Callable[[ToolCall], str],
    *,
    purpose: str,
    max_turns: int = 6,
    theirs: Sequence[str] = (),
    likely_tokens: int = 100,
    likely_calls: Sequence[ToolCall] = (),
) -> tuple[Reply, Request]:
    """Let a model use the request's tools until it answers. One still calling them at the end is cut off.

    Returns the last reply, with the tokens of all turns, and the request that it answered.
    """
    read = written = 0
    for turn in range(1, max_turns + 1):
        expected = likely_calls if turn == 1 else ()
        reply = client.ask(
            name, request, purpose=purpose, theirs=theirs, likely_tokens=likely_tokens, likely_calls=expected
        )
        read, written = read + reply.input_tokens, written + reply.output_tokens
        if not (reply.ok and reply.calls):
            return Reply(reply.outcome, reply.text, (), read, written, reply.detail), request
        if turn < max_turns:
            results = [Message("tool", run_tool(call), call_id=call.id) for call in reply.calls]
            request = request.followed_by(reply.message(), *results)
    return Reply(CUT_OFF, reply.text, (), read, written, f"no answer in {max_turns} turns"), request
