"""From a commit's message to a question that someone could have asked before the fix."""

import posixpath
import re
import unicodedata
from collections.abc import Mapping, Sequence

from neuralmind.index.redact.redact import redact
from neuralmind.index.tokenizer import question_terms

Gold = Mapping[str, Sequence[str]]  # each changed file, with its changed symbols

# Fewer words than this, once the giveaways are gone, ask nothing ("fix bug in").
MIN_WORDS = 3
MAX_MESSAGE_CHARACTERS = 2000

_FIX = re.compile(
    r"\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|crash(?:es|ed)?|regression|prevents?|avoids?)\b", re.I
)
_CHORE = re.compile(
    r"^\W*(?:revert|merge|bump|release|docs?|chore|style|tests?|ci|build|refactor)\b"
    r"|\b(?:typos?|documentation|spelling|docstrings?|readme|changelog|whitespace|lint\w*|flake8|pep ?8|clippy"
    r"|ruff|mypy|pyright|typing|type[ :]+(?:hints?|annotations?|ignored?)|add\w* (?:more |a )?tests?"
    r"|fix\w* (?:the |a |some )?(?:tests?|docs?|comments?|formatting))\b",
    re.I,
)
_NOISE = re.compile(
    r"^[\w-]+-(?:by|id|on):.*$|^\(cherry picked from.*$|https?://\S+|\S+@\S+\.\w+|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b"
    r"|\(?(?:\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|see|issue):?\s+)?(?:#|\bgh-)\d+\)?",
    re.I | re.M,
)
_EMPTY_WORDS = frozenset(
    question_terms("fix fixes fixed bug bugfix issue error problem case when minor small")
)
_PREFIX = r"\A\W*(?:[\w/.-]+(?:\([^)\n]*\))?(?: ?#\d+)?!?: *)*"
# A subject that tells how the code was tidied, or why the commit was made, and not what went wrong.
_NO_SYMPTOM = re.compile(
    rf"{_PREFIX}(?:add|address|apply|clean ?up|move|rename|restructure|simplify|update|use)\b"
    r"|\b(?:(?:code |pr )?review(?:er'?s?)? (?:feedback|comments?|suggestions?)|(?:code|after|from|per) review|nits?"
    r"|wip|fixup|placate|appease|pre-commit|unused|tweaks?"
    r"|(?:compiler|deprecation|build|prone) warnings?|merge conflicts?)\b",
    re.I,
)
_BOT = re.compile(r"\bbot\b|dependabot|renovate|github-actions|pre-commit-ci|patchback", re.I)
# Where a body turns from prose to the subjects of squashed commits, a list of steps, or code.
_END_OF_PROSE = re.compile(r"^\s*(?:[*-] |-{3,}|```)", re.M)
GAP = "…"
_NAMED = "\0"
# A name goes with the rest of its word: `--capture=no` would leave `-- =no`.
_WORD = re.compile(rf"(?<!\S)[^\s{_NAMED}]*{_NAMED}\S*?(?=[,.;:]?(?:\s|$))(?: {_NAMED}(?!\S))*")
# A prefix that was a name, and a phrase that a sentence can do without: "crash in NAME when…".
_SPARE = re.compile(
    rf"\A{GAP}: *| (?:at|by|for|from|in|of|on|with)(?: an?| the)? {GAP}"
    r"(?=[.,;]?$| (?:for|if|in|on|to|when|with)\b)",
    re.I,
)


def is_bot(author: str) -> bool:
    return bool(_BOT.search(author))


def is_fix(message: str) -> bool:
    subject = message.partition("\n")[0]
    return bool(_FIX.search(subject)) and not _CHORE.search(subject) and not _NO_SYMPTOM.search(subject)


def _name_pattern(name: str) -> str:
    """A name in any of its spellings: `get_auth`, `getAuth` and `get auth` all give it away."""
    parts = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+", name) or [name]
    # A longer identifier that holds it goes whole, or its stumps would stay.
    return r"\b(?:\w*_)?" + r"[ _-]?".join(map(re.escape, parts)) + r"(?:'?s)?(?:_\w*)?\b(?:\(\))?"


def strip_giveaways(message: str, gold: Gold) -> str:
    """The message without trailers and links, and with a gap for each name of a gold file or symbol."""
    text = _NOISE.sub(" ", redact(unicodedata.normalize("NFC", message), code=False))
    # A conventional commit's scope, or a "module:" prefix, is the place by another name.
    text = re.sub(r"\A\s*(\w+)\([^)\n]*\)!?:", r"\1:", text)
    names = {
        part for symbols in gold.values() for symbol in symbols for part in re.split(r"\W+", symbol) if part
    }
    for path in gold:
        folder, file = posixpath.split(path)
        stem = file.partition(".")[0]
        text = re.sub(rf"(?<![\w-]){re.escape(file)}\b", _NAMED, text, flags=re.I)
        names.add(posixpath.basename(folder) if stem in ("__init__", "index", "mod", "lib", "main") else stem)
    for name in sorted(filter(None, names), key=lambda name: (-len(name), name)):
        text = re.sub(_name_pattern(name), _NAMED, text, flags=re.I)
    return _SPARE.sub("", _WORD.sub(GAP, " ".join(text.split()))).strip(" -:")


def content_words(text: str) -> frozenset[str]:
    return frozenset(question_terms(text)) - _EMPTY_WORDS


def symptom(message: str, gold: Gold) -> str:
    """The subject, and the sentences under it that give nothing away. Empty if the subject no longer reads."""
    subject, _, body = message[:MAX_MESSAGE_CHARACTERS].partition("\n")
    subject = strip_giveaways(subject, gold)
    if len(content_words(subject)) < MIN_WORDS or subject.count(GAP) > 1:
        return ""
    prose = _END_OF_PROSE.split(body, maxsplit=1)[0]
    sentences = (" ".join(each.split()) for each in re.split(r"(?<=[.?!])\s+(?![a-z])|\n\s*\n", prose))
    whole = [
        each
        for each in sentences
        if strip_giveaways(each, gold) == each and len(content_words(each)) >= MIN_WORDS
    ]
    return " ".join([f"{subject.rstrip('.')}.", *whole]) if whole else subject
