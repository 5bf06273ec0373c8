"""The one layout of every results file: versioned JSON, one record a line."""

from collections.abc import Mapping
from pathlib import Path

from neuralmind.benchmark.files import Json, one_line, read_given_json, write_file
from neuralmind.errors import InputError

# Enough for any rate or p-value that is shown, and too few for the last bits of a float to matter.
SIGNIFICANT_DIGITS = 6


def rounded(value: object) -> object:
    """`value` with every float cut to digits that are the same on any machine."""
    if isinstance(value, float):
        return float(f"{value:.{SIGNIFICANT_DIGITS}g}") + 0.0
    if isinstance(value, Mapping):
        return {key: rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [rounded(item) for item in value]
    return value


def dump_results(results: Mapping[str, object]) -> str:
    """JSON in which each top-level key, and each record of a top-level list, has its own line."""
    parts = []
    for key, value in results.items():
        if isinstance(value, list) and value and isinstance(value[0], Mapping):
            text = "[\n" + ",\n".join(one_line(rounded(record)) for record in value) + "\n]"
        else:
            text = one_line(rounded(value))
        parts.append(f"{one_line(key)}: {text}")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def write_results(path: Path, schema: str, version: int, body: Mapping[str, object]) -> None:
    """Write results of the named schema. Records keep their order, so sort them first."""
    write_file(path, dump_results({"schema": schema, "version": version, **body}))


def read_results(path: Path, versions: Mapping[str, int]) -> Json:
    """Read a results file of one of the schemas in `versions`, at exactly that version."""
    results = read_given_json(path, "Restore it, or delete it.")
    return check_results(path, results, versions)


def check_results(path: Path, results: object, versions: Mapping[str, int]) -> Json:
    schema = results.get("schema") if isinstance(results, dict) else None
    if not isinstance(results, dict) or not isinstance(schema, str) or schema not in versions:
        raise InputError(f"{path}: holds no results of the schema {' or '.join(versions)}.")
    if results.get("version") != versions[schema]:
        raise InputError(
            f"{path}: holds version {results.get('version')} of the schema {schema}, and this release "
            f"reads version {versions[schema]}. Upgrade neuralmind, or move the file away."
        )
    return dict(results)
