"""Fingerprints of code. They ignore comments and layout, and are the same on every Python version.

Snakemake doesn't follow imports. This does, so that a job runs again only if code that it runs has changed.
"""

import ast
import hashlib
import re
import symtable
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import digest, read_json
from neuralmind.errors import InputError
from neuralmind.util.data import data_lines

PACKAGE = "neuralmind"
PACKAGE_PARENT = Path(__file__).resolve().parents[2]
_DATA_FILE = re.compile(r"\w+\.(?:json|npy|tsv|txt)")
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def module_file(module: str) -> Path | None:
    base = PACKAGE_PARENT.joinpath(*module.split("."))
    return next((path for path in (base.with_suffix(".py"), base / "__init__.py") if path.is_file()), None)


def _shape(node: object) -> object:
    """Unlike `ast.dump`, this leaves out the empty fields that each Python version adds."""
    if isinstance(node, list):
        return [_shape(item) for item in node]
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = dict(ast.iter_fields(node))
    if isinstance(node, _DOCUMENTED) and ast.get_docstring(node, clean=False) is not None:
        fields["body"] = node.body[1:]
    if isinstance(node, ast.JoinedStr):
        # Some versions pad an f-string's parts with empty constants.
        fields["values"] = [part for part in node.values if getattr(part, "value", None) != ""]
    kept = {name: _shape(fields[name]) for name in sorted(fields) if fields[name] not in (None, [])}
    return [type(node).__name__, kept]


def _imports(tree: ast.Module, package: str) -> Iterator[str]:
    """Those that can run: not the ones for a type checker's eyes."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        unrun = isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"
        waiting += getattr(node, "orelse", []) if unrun else ast.iter_child_nodes(node)
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package.rsplit(".", node.level - 1)[0] if node.level else ""
            base = ".".join(filter(None, [above, node.module]))
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)


def _data_files(tree: ast.Module, folder: Path) -> list[Path]:
    """The data files beside a module that it names in a string."""
    strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    names = sorted(each for each in strings if isinstance(each, str) and _DATA_FILE.fullmatch(each))
    return [folder / name for name in names if (folder / name).is_file()]


def code_hash(tree: ast.Module) -> str:
    return digest(_shape(tree))


@cache
def content(file: Path) -> str:
    """A hash of a file, or of all that a folder holds."""
    if file.is_dir():
        return digest([[path.name, content(path)] for path in sorted(file.rglob("*")) if path.is_file()])
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()[:16]


@cache
def meaning(file: Path) -> str:
    """A hash of a manifest or a data file that its comments and layout don't change."""
    if file.suffix == ".yaml":
        return digest(ascii(read_yaml(file)))
    if not file.is_relative_to(PACKAGE_PARENT / PACKAGE) or file.suffix not in (".json", ".tsv", ".txt"):
        return content(file)
    try:
        return digest(read_json(file) if file.suffix == ".json" else data_lines(str(file), file.name))
    except ValueError as error:
        raise InputError(f"{file}: can't be read ({error}). Correct it.") from None


@cache
def _read(module: str) -> tuple[str, frozenset[str]]:
    path = module_file(module)
    if path is None:
        raise InputError(f"There is no module {module}. Correct its name where a rule or manifest gives it.")
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError as error:
        raise InputError(f"{path}:{error.lineno}: {error.msg}.") from None
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    data = [meaning(file) for file in _data_files(tree, path.parent)]
    return digest([code_hash(tree), data]), frozenset(_imports(tree, package))


def defined(module: str) -> list[str]:
    """The names that a module's top level binds, found without running it."""
    path = module_file(module)
    try:
        return list(
            symtable.symtable(
                path.read_text(encoding="utf-8") if path else "", module, "exec"
            ).get_identifiers()
        )
    except SyntaxError as error:
        raise InputError(f"{path}:{error.lineno}: {error.msg}.") from None


def closure(modules: Iterable[str]) -> dict[str, str]:
    """The hash of each module with its data files, and of every module of this package that they import."""
    hashes: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if module not in hashes:
            hashes[module], imported = _read(module)
            waiting += [name for name in imported if name.startswith(f"{PACKAGE}.") and module_file(name)]
    return dict(sorted(hashes.items()))


def libraries(modules: Iterable[str]) -> list[str]:
    """The top-level names that these modules import from outside the package."""
    return sorted({name.partition(".")[0] for module in modules for name in _read(module)[1]} - {PACKAGE})
