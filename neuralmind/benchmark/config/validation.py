"""Checking what users write against a typed model, with errors that name the place, the cause and the way out."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

Kind = TypeVar("Kind")
# Names become folders under work/ and wildcards in rules.
NAME = r"[A-Za-z0-9][A-Za-z0-9_.+-]*"
_EXPECTED = {
    "string_type": "text (put it in quotes)",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "list_type": "a list",
    "dict_type": "a mapping",
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "a number",
    "greater_than": "above {gt:g}",
    "greater_than_equal": "{ge:g} or more",
    "less_than": "below {lt:g}",
    "less_than_equal": "{le:g} or less",
    "too_short": "a list of {min_length} or more",
    "too_long": "a list of {max_length} or fewer",
}


def suggest(name: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown NAME"."""
    names = sorted(known)
    close = difflib.get_close_matches(name, names, n=1)
    return f'Did you mean "{close[0]}"?' if close else f"Choose from: {', '.join(names)}."


def check_among(where: str, what: str, names: Iterable[str], known: Iterable[str]) -> None:
    choices = list(known)
    for name in names:
        if name not in choices:
            raise InputError(f'{where}: unknown {what} "{name}". {suggest(name, choices)}')


def _name(name: str) -> str:
    if not re.fullmatch(NAME, name):
        raise ValueError(f'rename "{name}" using only letters, digits and _ . + -')
    return name


Name = Annotated[str, AfterValidator(_name)]
Count = Annotated[int, Field(gt=0)]
Positive = Annotated[float, Field(gt=0)]
Amount = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Texts = Annotated[list[str], Field(min_length=1)]


class Manifest(BaseModel):
    """A mapping with just these keys, of exactly these types. A validator's ValueError is shown as it is."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _has_known_keys(cls, value: object) -> object:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        if not isinstance(value, dict):
            raise ValueError(f"must be a mapping with the keys {', '.join(keys)}.")
        if cls.model_config["extra"] == "ignore":
            return {key: item for key, item in value.items() if item is not None}
        for key in value:
            if key not in keys:
                raise ValueError(f'unknown key "{key}". {suggest(str(key), keys)}')
        return value

    def given(self) -> Json:
        """As it was written, without the defaults."""
        return self.model_dump(exclude_unset=True, by_alias=True)


class Foreign(Manifest):
    """A format that is somebody else's: other keys are let through, and null is as good as absent."""

    model_config = ConfigDict(extra="ignore")


def explain(where: str, error: ErrorDetails) -> str:
    places = [where]
    for part in error["loc"]:
        if isinstance(part, int):
            places[-1] += f"{':' * (len(places) == 1)} entry {part + 1}"
        elif part != "[key]":
            places.append(part)
    kind, context, value = error["type"], error.get("ctx", {}), error["input"]
    place = ": ".join(places)
    above, _, key = place.rpartition(": ")
    if kind == "value_error":
        return f"{place}: {context['error']}"
    if kind == "missing":
        return f"{above}: add the missing key {key}."
    if kind == "literal_error":
        choices = re.findall("'(.*?)'", context["expected"])
        return f'{above}: unknown {key.partition(" entry")[0]} "{value}". {suggest(str(value), choices)}'
    if kind in _EXPECTED:
        expected = _EXPECTED[kind].format(**context)
        expected = re.sub(r"(?<![\d.])0(?![\d.])", "zero", expected)
        return f"{place}{':' * (len(places) == 1)} must be {expected}, not {value!r:.80}."
    return f"{place}: {error['msg']}."


def parse(where: str, value: object, kind: type[Kind]) -> Kind:
    try:
        parsed: Kind = TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise InputError(explain(where, error.errors()[0])) from None
    return parsed


def check(where: str, value: Any, kind: type[Manifest]) -> Json:
    """`value` itself, once it fits: for an entry that is hashed or published in the order it was written."""
    parse(where, value, kind)
    return dict(value)


def read(path: Path, kind: type[Kind]) -> Kind:
    return parse(str(path), read_yaml(path), kind)


def read_entries(path: Path) -> Json:
    """A manifest that maps names to entries."""
    entries = read_yaml(path)
    if not isinstance(entries, dict) or not entries:
        raise InputError(f"{path}: must map at least one name to its entry.")
    return parse(str(path), entries, dict[Name, Any])


def read_each(path: Path, kind: type[Kind]) -> dict[str, Kind]:
    return {name: parse(f"{path}: {name}", entry, kind) for name, entry in read_entries(path).items()}
