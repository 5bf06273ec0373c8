"""Which parts of a file's lines are code, and which are strings or comments. Read from text, in any language."""

import re
from functools import cache

from neuralmind.index.parse.document import CODE
from neuralmind.index.parse.languages import suffix_of
from neuralmind.index.snapshot import Snapshot, per_snapshot

STRING, COMMENT = "\x01", "\x02"  # what stands for each character of one; the index holds neither
_HASH = ".py .pyi .rb .rake .ex .exs .sh .bash .zsh .tf .r .pl .yml .yaml .toml"
_DASHES = ".lua .sql .hs"
_TRIPLE = ".py .pyi .ex .exs .java .kt .kts .scala .swift .dart .cs"
_BACKTICK = ".js .jsx .mjs .cjs .ts .tsx .mts .vue .svelte .go"
_PRIMED = ".hs .rs .scala .ml"  # an apostrophe is as often part of a name
_BINDING = re.compile(
    r"\s(?:[@:#*(\[]|v-|on\w*|bind:)[\w.:()\[\]-]*=$"
)  # a template's attribute that holds code
_BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_INTERPOLATED = re.compile(rf"([$#]?{_BRACED}|[$\\]\([^()]*\)|<%.*?%>)|[^\n]")


@cache
def _tokens(suffix: str) -> re.Pattern[str]:
    comment = r"//[^\n]*|/\*.{0,4000}?\*/"
    if suffix in _HASH.split() or not suffix:
        comment = r"(?<!\S)#(?!\{)[^\n]*"
    elif suffix in _DASHES.split():
        comment = r"--[^\n]*"
    strings = [
        r'"(?:\\.|[^"\\\n])*"',
        r"'(?:\\.|[^'\\\n])'" if suffix in _PRIMED.split() else r"'(?:\\.|[^'\\\n])*'",
    ]
    strings = ([r'""".*?"""', r"'''.*?'''"] if suffix in _TRIPLE.split() else []) + strings
    strings += [r"`(?:\\.|[^`\\])*`"] if suffix in _BACKTICK.split() else []
    return re.compile(rf"(?P<comment>(?<!:){comment})|{'|'.join(strings)}", re.DOTALL)


@per_snapshot
def code_lines(snapshot: Snapshot, path: str) -> list[str]:
    """A file's lines with strings and comments masked, but not what the strings interpolate."""
    document = snapshot.document(path)
    # The grammar knows whole lines of comment better, and an apostrophe in one would open a string.
    known = (
        line if mark == CODE else COMMENT * len(line)
        for line, mark in zip(document.lines, document.marks, strict=True)
    )
    text = "\n".join(known)

    def masked(token: re.Match[str]) -> str:
        if token["comment"]:
            return re.sub(r"[^\n]", COMMENT, token[0])
        if _BINDING.search(text, max(0, token.start() - 60), token.start()):
            return token[0]
        return _INTERPOLATED.sub(lambda part: part[1] or STRING, token[0])

    return _tokens(suffix_of(path)).sub(masked, text).split("\n")
