"""The instances of SWE-bench or Multi-SWE-bench, from JSON, JSON Lines or Parquet."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from neuralmind.benchmark.config.validation import Name, parse
from neuralmind.benchmark.config.yamlfile import read_text
from neuralmind.benchmark.files import MAX_DATA_BYTES, Json
from neuralmind.errors import InputError

_TEXT_FIELDS = ("instance_id", "repo", "base_commit", "problem_statement")
# The official files say `patch`, and the pinned copy says `golden_patch`.
_PATCH_FIELDS = ("patch", "golden_patch")


@dataclass(frozen=True)
class Instance:
    id: str
    repo: str  # OWNER/NAME on GitHub
    commit: str
    text: str
    patch: str


def _parquet_rows(path: Path) -> list[object]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(f"{path}: Parquet needs pyarrow. Run `pip install pyarrow`, or give JSON.") from None
    try:
        return list(parquet.read_table(path).to_pylist())
    except (ArrowException, OSError) as error:
        raise InputError(f"{path}: not a whole Parquet file ({error}). Download it again.") from None


def _json_rows(path: Path) -> list[object]:
    text = read_text(path, MAX_DATA_BYTES)
    decoder, space = json.JSONDecoder(), re.compile(r"\s*")
    rows: list[object] = []
    at = len(text) - len(text.lstrip())
    while at < len(text):
        try:
            value, end = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{path}:{error.lineno}: not JSON, JSON Lines or Parquet ({error.msg})."
            ) from None
        except RecursionError:
            raise InputError(f"{path}: its JSON nests too deeply to be a list of instances.") from None
        rows += value if isinstance(value, list) else [value]
        at = end + len(space.match(text, end)[0])  # type: ignore[index]
    return rows


def _as_swebench(where: str, row: Json) -> Json:
    """A Multi-SWE-bench row's own title and body are the pull request's, and give the fix away."""
    try:
        texts = [issue[part] or "" for issue in row["resolved_issues"] for part in ("title", "body")]
        return {
            "instance_id": row.get("instance_id") or f"{row['org']}__{row['repo']}-{row['number']}",
            "repo": f"{row['org']}/{row['repo']}",
            "base_commit": row["base"]["sha"],
            "problem_statement": "\n".join(texts),
            "patch": row["fix_patch"],
        }
    except (KeyError, TypeError):
        raise InputError(
            f"{where}: needs org, repo, number, base.sha, fix_patch, and each resolved issue's title and body."
        ) from None


def _instance(where: str, row: object) -> Instance:
    if not isinstance(row, dict):
        raise InputError(f"{where}: must be a mapping with {', '.join(_TEXT_FIELDS)} and patch.")
    if "resolved_issues" in row:
        row = _as_swebench(where, row)
    fields = (*_TEXT_FIELDS, next((name for name in _PATCH_FIELDS if name in row), "patch"))
    for name in fields:
        if not isinstance(row.get(name), str) or not row[name].strip():
            raise InputError(f"{where}: {name} is missing, empty or not text.")
    instance = Instance(*(row[name] for name in fields))
    parse(where, instance.id, Name)
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", instance.repo, re.ASCII):
        raise InputError(f"{where}: repo is {instance.repo!r}. Write it as OWNER/NAME.")
    if not re.fullmatch("[0-9a-f]{40}", instance.commit):
        raise InputError(f"{where}: base_commit is {instance.commit!r}. Give all 40 digits of the hash.")
    return instance


def read_instances(path: Path) -> list[Instance]:
    """The format goes by the file's first bytes, not by its name."""
    try:
        with path.open("rb") as file:
            is_parquet = file.read(4) == b"PAR1"
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    instances: dict[str, Instance] = {}
    for number, row in enumerate(_parquet_rows(path) if is_parquet else _json_rows(path), 1):
        instance = _instance(f"{path}: instance {number}", row)
        if instances.setdefault(instance.id, instance) is not instance:
            raise InputError(
                f'{path}: instance {number}: "{instance.id}" is given twice. Remove one of them.'
            )
    if not instances:
        raise InputError(f"{path}: holds no instances.")
    return list(instances.values())
