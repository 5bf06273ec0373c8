"""Keeping credentials out of the index, and so out of every answer."""

import re

REDACTED = "[redacted]"

_PRIVATE_KEY = re.compile(
    r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)"
    r"((?:(?!-----END ).){20,12000}(?=-----END )|(?:\s*[A-Za-z0-9+/=]{20,})+)",
    re.DOTALL,
)
_KEY_MATERIAL = re.compile(r"(?<!\\)[A-Za-z0-9+/=]{8,}")
# Each starts with a literal, which the regex engine finds far faster than an alternation.
_ISSUED = [
    re.compile(pattern)
    for pattern in (
        r"A[KS]IA[0-9A-Z]{16}",
        r"AIza[\w-]{35}",
        r"gh[pousr]_[A-Za-z0-9]{30,}",
        r"github_pat_\w{30,}",
        r"glpat-[\w-]{20,}",
        r"xox[abeprs]-[\w-]{10,}",
        r"sk-(?<!\wsk-)(?=[\w-]{0,200}[0-9A-Z])[\w-]{20,}",
        r"sk_(?:live|test)_\w{16,}",
        r"rk_live_\w{16,}",
        r"whsec_\w{20,}",
        r"hf_[A-Za-z0-9]{30,}",
        r"npm_[A-Za-z0-9]{30,}",
        r"pypi-AgE[\w-]{30,}",
        r"SG\.[\w-]{20,40}\.[\w-]{30,}",
        r"eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,}",
        r"hooks\.slack\.com/services/[\w/]{20,}",
    )
]
_URL_PASSWORD = re.compile(r"(://[^\s/:@'\"]{0,100}:)(?![$%{<])[^\s/'\"]{3,200}(?=@[\w\[])")
_AUTHORIZATION = re.compile(r"(B(?:earer|asic) )(?=[\w.+/-]{0,200}\d)[\w.+/=-]{16,}")
_HINTS = ("pass", "pwd", "secret", "token", "key", "credential")
_ASSIGNMENT = re.compile(
    r"""(?P<name>pass(?:word|wd|phrase)|(?<![a-z])(?:pwd|(?<=_)pass)|secret(?:[_-]?key(?:_base)?)?
          |(?:api|access|private|auth|signing|encryption|account|license|master)[_-]?key|token|credentials?)
        ["']?\]?(?:\s{0,3}:\s{0,3}&?(?:str|string|bytes)|\s(?:string))?\s{0,30}(?:==|:=|=>|=|:)\s{0,30}
        (?:[bru]?(?P<quote>["'`])(?P<quoted>[^"'`\n]{6,500})(?P=quote)|(?P<bare>[^\s"'`,;(){}\[\]]{6,500})\s*(?:\#.*)?$)""",
    re.VERBOSE | re.IGNORECASE,
)
# Under a name that only hints at a secret, a value has to look random as well.
_RANDOM_VALUE = re.compile(
    r"""((?i:key|secret|token|passw|credential)\w{0,40}["']?\]?\s{0,30}(?::=|=>|[=:,])\s{0,30}[bru]?["'`])"""
    r"""(?=[\w+/=-]{0,500}\d[A-Za-z]{1,20}\d)[\w+/=-]{16,500}(?=["'`])"""
)
_PLACEHOLDER = re.compile(
    r"^[$%<{]|\$\{|\{\w*\}|%\(|^[A-Z]+(?:_[A-Z]+)+$|^(?i:[a-z_. ]*(?:password|secret|token):? ?)$"
)


def redact(text: str, *, code: bool) -> str:
    """Blank out credentials, keeping every line where it was.

    In code only a quoted value can be a credential. In configuration a bare one can too.
    """
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub(_blank_key, text)
    for pattern in _ISSUED:
        text = pattern.sub(REDACTED, text)
    for pattern in (_URL_PASSWORD, _AUTHORIZATION):
        text = pattern.sub(rf"\1{REDACTED}", text)
    lowered = text.lower()
    hints = [hint for hint in _HINTS if hint in lowered]
    if not hints:
        return text
    suspect = re.compile("|".join(hints)).search
    lines = text.split("\n")
    for number, line in enumerate(lowered.split("\n")):
        if suspect(line):
            lines[number] = _ASSIGNMENT.sub(lambda match: _blank_value(match, code), lines[number])
            lines[number] = _RANDOM_VALUE.sub(rf"\1{REDACTED}", lines[number])
    return "\n".join(lines)


def _blank_key(match: re.Match[str]) -> str:
    # Code that merely names both markers has no run of base64 between them.
    if not re.search(r"[A-Za-z0-9+/]{20}", match[2]):
        return match[0]
    return match[1] + _KEY_MATERIAL.sub(REDACTED, match[2])


def _blank_value(match: re.Match[str], code: bool) -> str:
    group = "quoted" if match["quoted"] else "bare"
    value = match[group]
    if (code and group == "bare") or _PLACEHOLDER.search(value):
        return match[0]
    # Lexers and messages have tokens too, and theirs are plain words.
    plain = not re.search(r"\d", value) and len(value) < 20
    if match["name"].lower().endswith("token") and (plain or " " in value):
        return match[0]
    return (
        match[0][: match.start(group) - match.start()]
        + REDACTED
        + match[0][match.end(group) - match.start() :]
    )
