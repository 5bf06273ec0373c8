"""The one loop: every arm is asked every case, and each reply is measured."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from neuralmind.benchmark.files import Json

Case = TypeVar("Case")
Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Sitting(Generic[Case, Reply]):
    """Cases that are asked of one state of the world, such as one commit or one store of memories."""

    cases: Sequence[Case]
    arms: Mapping[str, Callable[[Sequence[Case]], Iterable[Reply]]]  # each gives a reply for each case
    measure: Callable[[Case, Reply], Json]


def one_by_one(reply: Callable[[Case], Reply]) -> Callable[[Sequence[Case]], Iterable[Reply]]:
    """The arm that has nothing to prepare."""
    return lambda cases: map(reply, cases)


def always(reply: Reply) -> Callable[[Sequence[Any]], Iterable[Reply]]:
    """The arm whose reply is known already."""
    return lambda cases: [reply] * len(cases)


def run(sittings: Iterable[Sitting[Any, Any]], each: Callable[..., Iterable[Json]] = map) -> Iterator[Json]:
    """A record for each arm and case. Where measuring means calling a model, `each` is a parallel `map`."""

    def replies() -> Iterator[tuple[Sitting[Any, Any], str, Any, Any]]:
        for sitting in sittings:
            for name, arm in sitting.arms.items():
                for case, reply in zip(sitting.cases, arm(sitting.cases), strict=True):
                    yield sitting, name, case, reply

    def record(asked: tuple[Sitting[Any, Any], str, Any, Any]) -> Json:
        sitting, name, case, reply = asked
        return {"arm": name} | sitting.measure(case, reply)

    return iter(each(record, replies()))


def without(record: Json, *keys: str) -> Json:
    return {key: value for key, value in record.items() if key not in keys}
