"""A change to one of a client's settings files, worked out before anything is written."""

import codecs
import os
import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from neuralmind.errors import InputError
from neuralmind.util import jsonc
from neuralmind.util.fs import read_file, rewrite

Json = dict[str, Any]
MAX_BYTES = 8_000_000


@dataclass(frozen=True)
class Edit:
    file: Path
    before: bytes | None  # None where there is no file
    after: bytes | None

    def apply(self, root: Path) -> None:
        if self.after is not None:
            rewrite(self.file, self.after)
            return
        self.file.unlink()
        for folder in self.file.parents:
            if root not in folder.parents or any(folder.iterdir()):
                break
            folder.rmdir()


def expect(value: Any, kind: type, what: str) -> Any:
    if not isinstance(value, kind):
        raise InputError(f"{what} is not {'an object' if kind is dict else 'a list'}")
    return value


def edit(root: Path, name: str, merge: Callable[[Json], None], *, comments: bool = False) -> Edit | None:
    """Work out the change that `merge` makes to a JSON or TOML file, keeping its layout, line endings and BOM."""
    file = Path(os.path.realpath(root / name))
    try:
        # A cloned repository could aim a link at any file of the user's.
        if not file.is_relative_to(root):
            raise InputError(f"it is a link to {file}, outside the project")
        before = read_file(file, MAX_BYTES) if os.path.lexists(file) else None
        data = before or b""
        original = data.decode("utf-8-sig")
        text = _with_lf(original)
        merged = _toml(text, merge) if name.endswith(".toml") else _json(text, merge, comments)
        if merged == text:
            return None
        if before is not None and not os.access(file, os.W_OK):
            raise InputError("it is read-only")
        if merged.strip() in ("", "{}") and not (root / name).is_symlink():
            return Edit(file, before, None)
        after = _ended_like(original, merged).encode(errors="backslashreplace")
        return Edit(file, before, codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8) + after)
    except (OSError, ValueError, RecursionError) as error:
        cause = str(error).removeprefix(f"{file}: ").removesuffix(".")
        raise InputError(f"{root / name}: {cause}. Nothing was changed; correct it and try again.") from None


def _with_lf(text: str) -> str:
    return re.sub("\r\n?", "\n", text)


def _lines(text: str) -> list[str]:
    return re.findall("[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def _ended_like(original: str, text: str) -> str:
    """Give each unchanged line its original line ending, and each new line the file's commonest one."""
    old, new = _lines(original), _lines(text)
    endings = [line[len(line.rstrip("\r\n")) :] for line in old]
    usual = max(["\n", "\r\n", "\r"], key=endings.count)
    ended = [line.replace("\n", usual) for line in new]
    for a, b, size in SequenceMatcher(None, [*map(_with_lf, old)], new).get_matching_blocks():
        ended[b : b + size] = old[a : a + size]
    return "".join(ended)


def _with_comments(before: str, after: str) -> str:
    """Put back the user's comments. Those below a TOML table belong to it, so they go when our table is removed."""
    old, new, kept = _lines(before), _lines(after), []
    for tag, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        kept += [
            line for line in old[a:b] if tag != "equal" and line.lstrip().startswith("#") and line not in new
        ]
        kept += new[c:d]
    return "".join(kept)


def _json(text: str, merge: Callable[[Json], None], comments: bool) -> str:
    parsed = expect(jsonc.parse(text, comments=comments), dict, "its top level")
    merge(settings := deepcopy(parsed))
    return text if settings == parsed else jsonc.changed(text, settings)


def _toml(text: str, merge: Callable[[Json], None]) -> str:
    import tomllib

    import tomlkit

    parsed = tomllib.loads(text)
    merge(settings := deepcopy(parsed))
    if settings == parsed:
        return text
    document = tomlkit.parse(text)
    _update(document, parsed, settings)
    merged = _with_comments(text, tomlkit.dumps(document).rstrip("\n") + "\n")
    if tomllib.loads(merged) != settings:
        raise InputError("its tables are laid out in a way that can't be edited safely")
    return merged


def _update(table: Any, old: Json, new: Json) -> None:
    for key in old.keys() - new.keys():
        del table[key]
    for key, value in new.items():
        if isinstance(old.get(key), dict) and isinstance(value, dict):
            _update(table[key], old[key], value)
        elif key not in old or value != old[key]:
            table[key] = value
