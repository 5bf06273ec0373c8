"""Keeping credentials out of the index, and so out of every answer.

A secret is known by its own format, by its place in a URL or a well-known call, or by the name beside it.
"""

import re
from collections.abc import Iterator

from neuralmind.index.files.secret_files import original_path
from neuralmind.index.redact.heuristics import (
    HINTS,
    JUDGED_CHARS,
    STRING,
    SecretShape,
    Text,
    asked_by,
    is_placeholder,
    shape_of,
)

REDACTED = "[redacted]"

_PRIVATE_KEY = re.compile(
    r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)"
    r"((?:(?!-----(?:END|BEGIN) ).){20,12000}(?=-----END )|(?:\s*[A-Za-z0-9+/=]{20,})+)",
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
        r"shp(?:at|ss|ca)_[0-9a-f]{32}",
        r"do[por]_v1_[0-9a-f]{64}",
        r"GOCSPX-[\w-]{28}",
        r"dckr_pat_[\w-]{20,}",
        r"hvs\.[\w-]{24,}",
        r"xapp-\d-[\w-]{20,}",
        r"AGE-SECRET-KEY-1[0-9A-Z]{58}",
        r"AA(?<=\d{8}:AA)[\w-]{33}\b",
        r"SG\.[\w-]{20,40}\.[\w-]{30,}",
        r"eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,}",
    )
]

_WORD = r"""(?P<quote>["']?)(?P<value>(?<=["'])[^"'\n]{1,200}(?=(?P=quote))|(?<!["'])[^\s"'`;|<>\\]{1,200})"""
_ARGUMENT = r"""\s*(?:"[^"\n]{0,300}"|'[^'\n]{0,300}'|\{[^{}\n]{0,200}\}|[\w$.]{1,60})\s*,"""
# A password may hold a slash, and so may a path with an `@` in it, after a port.
_NO_PORT = r"(?!\d*/|[${<%:*]|(?i:port)\b)"
_SERVICE = r"(?:postgres|mysql|mariadb|mssql|mongodb|redis|amqp)[\w+]{0,20}"
_COMMAND = r"[^\n|;]{0,300}?\s"


def _call(name: str, before: int) -> str:
    """Return a pattern for a call whose argument number `before`, counted from 0, is a secret."""
    return rf"{name}(?:_s|Header|Token)?s? ?=? ?[(\[](?:{_ARGUMENT}){{{before}}}\s*{STRING}"


# Places where only a secret can stand. Each has a word that it can't match without, which is quick to find.
_PLACED = [
    ("://", r"""://[^\s/:@'"]{0,100}:(?P<value>[^\s/'"]{3,200})(?=@[\w\[$%{])""", SecretShape.PLAIN),
    (
        "://",
        rf"""://[^\s/:@'"\[]{{0,100}}:{_NO_PORT}(?P<value>[^\s@'"]{{3,200}})(?<!/)(?=@[\w\[$%{{])""",
        SecretShape.PLAIN,
    ),
    # A database's or a broker's URL has no `@` in its path, so all that stands before the last one is the login.
    (
        "://",
        rf"""\b{_SERVICE}://[^\s/:@'"\[]{{0,100}}:(?![${{<%:*])(?P<value>[^\s'"?,]{{3,200}})(?=@[\w\[$%{{])""",
        SecretShape.PLAIN,
    ),
    ("://", r"://(?<!ssh://)(?P<value>[\w-]{20,200})(?::[\w-]{0,20})?@\w", SecretShape.RANDOM),
    ("://", r"hooks\.slack\.com/services/(?P<value>[\w/]{20,})", SecretShape.MIXED),
    ("://", r"/api/webhooks/\d+/(?P<value>[\w-]{30,})", SecretShape.RANDOM),
    ("@tcp(", r""":(?P<value>[^\s:'"]{3,200})@tcp\(""", SecretShape.PLAIN),
    ("jdbc:", r"""jdbc:oracle:\w+:\w+/(?P<value>[^\s@'"]{3,200})@""", SecretShape.PLAIN),
    ("sig=", r"[?&;]sig=(?P<value>[\w%+/=]{20,})", SecretShape.MIXED),
    ("bearer ", r"Bearer (?P<value>[\w.+/=~-]{16,})", SecretShape.MIXED),
    ("basic", r"Basic (?P<value>[A-Za-z\d+/]{12,}={0,2})(?![\w.-])", SecretShape.RANDOM),
    (
        "auth",
        r"Authorization\W{1,8}(?:[Tt]oken|Api-?[Kk]ey|Bot|Basic) (?P<value>[\w.+/=~-]{12,})",
        SecretShape.MIXED,
    ),
    ("identified ", rf"IDENTIFIED (?:WITH \w+ )?BY {_WORD}", SecretShape.PLAIN),
    ("identified ", r"identified (?:with \w+ )?by '(?P<value>[^'\n]{1,200})'", SecretShape.PLAIN),
    ("-securestring", rf"ConvertTo-SecureString (?:-[A-Za-z]+ ){{0,3}}(?!-){_WORD}", SecretShape.PLAIN),
    ("pass", r"""-pass(?:in|out|word)? pass:(?P<value>[^\s"']{1,200})""", SecretShape.PLAIN),
    ("pass", rf"sshpass -p ?{_WORD}", SecretShape.PLAIN),
    ("pass", rf"htpasswd -\w*b\w* \S+ \S+ {_WORD}", SecretShape.MIXED),
    (
        "pass",
        r"""echo ["']?[\w$-]+:(?P<value>[^\s"']{3,200})["']? *\| *(?:sudo )?chpasswd""",
        SecretShape.PLAIN,
    ),
    ("sql", rf"mysql\w*(?= ){_COMMAND}-p{_WORD}", SecretShape.MIXED),
    ("sql", rf"sqlcmd{_COMMAND}-P ?{_WORD}", SecretShape.PLAIN),
    ("redis-cli", rf"redis-cli{_COMMAND}-a {_WORD}", SecretShape.PLAIN),
    ("mongo", rf"mongo(?:sh|dump|restore|import|export)?(?= ){_COMMAND}-p {_WORD}", SecretShape.MIXED),
    ("ldap", rf"ldap(?:search|add|modify|delete){_COMMAND}-w {_WORD}", SecretShape.PLAIN),
    ("rabbitmqctl", rf"rabbitmqctl (?:add_user|change_password) \S+ {_WORD}", SecretShape.PLAIN),
    ("curl", r"""\s(?:-u|--user)[ =]["']?[\w.@+-]{1,100}:(?P<value>[^\s"'`]{3,200})""", SecretShape.MIXED),
    ("login", rf" login(?= ){_COMMAND}-p {_WORD}", SecretShape.MIXED),
    ("login", _call("login", 1), SecretShape.MIXED),
    ("auth", _call("auth", 1), SecretShape.MIXED),
    ("basic", _call("(?:[Bb]asic_?[Aa]uth|Credentials.basic)", 1), SecretShape.PLAIN),
    ("credential", _call("(?:(?:Network|AWS|AwsBasic|Plain|[Ss]et)C|set_c)redential", 1), SecretShape.PLAIN),
    ("pass", _call("Password(?:Authentication|Credentials|Token)", 1), SecretShape.PLAIN),
    ("jwt.", _call(r"(?i:jwt)\.(?:sign|verify|encode|decode)", 1), SecretShape.MIXED),
    ("createhmac", _call("createHmac", 1), SecretShape.PLAIN),
    ("cookieparser", _call("cookieParser", 0), SecretShape.MIXED),
    ("wifi.begin", _call("WiFi.begin", 1), SecretShape.PLAIN),
    ("ldap", _call("simple_bind", 1), SecretShape.PLAIN),
    ("auth", _call("PlainAuth", 2), SecretShape.PLAIN),
    ("getconnection", _call("getConnection", 2), SecretShape.PLAIN),
    ("sql", _call("mysql(?:i|i?_connect)", 2), SecretShape.PLAIN),
    ("new ", _call("new (?:PDO|Sequelize)", 2), SecretShape.PLAIN),
]
_WORDS = {word for word, _, _ in _PLACED}

_HINTS = [re.compile(hint) for hint in HINTS]
_NAME_START = re.compile(r"[\w-]{0,80}")  # read backwards
_NAME_END = re.compile(r"[\w-]{0,60}(?:\.(?:key|base|prod|dev|test|value)\b)?")
_LEADS_ON = re.compile(r"\s*[^\w\s.]|\.\w| (?:or |string |As |\w+=)")  # as a word in a sentence doesn't
_SETTINGS_FILE = re.compile(
    r"(?:\.(?:ya?ml|ini|cfg|conf|cnf|properties|env|sh|bash|zsh|bat|cmd|mk|service)|(?:docker|make|container)file)"
    r"(?:\.\w+)?$|(?:^|/)\.\w+rc$",
    re.IGNORECASE,
)
_TRANSLATIONS = re.compile(
    r"(?:^|[/_.-])(?:locales?|i18n|l10n|lang|translations?|messages)[/_.-]|\.pot?$"
    r"|(?:^|/)(?!db|ci|qa|my|pg)[a-z]{2}(?:[-_][a-z]{2})?\.(?:json|ya?ml)$",
    re.IGNORECASE,
)


def redact(text: str, *, code: bool, path: str = "") -> str:
    """Blank out credentials, keeping every line where it was. `path` says more of what kind of text it is."""
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub(_blank_key, text)
    for pattern in _ISSUED:
        text = pattern.sub(REDACTED, text)
    path = original_path(path)
    settings = bool(_SETTINGS_FILE.search(path))
    file = Text(
        text,
        code and not settings,
        settings,
        SecretShape.MIXED if _TRANSLATIONS.search(path) else SecretShape.LABEL,
    )
    lowered = text.encode("ascii", "replace").lower().decode()  # of the same length, whatever the script
    kept, done = [], 0
    for start, end in sorted([*_placed(text, lowered), *_named(file, lowered)]):
        if start >= done:
            kept += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join([*kept, text[done:]])


def _blank_key(match: re.Match[str]) -> str:
    # Code that merely names both markers has no run of base64 between them.
    if not re.search(r"(?![a-z/]{20})[A-Za-z0-9+/]{20}", match[2]):
        return match[0]
    return match[1] + _KEY_MATERIAL.sub(REDACTED, match[2])


def _placed(text: str, lowered: str) -> Iterator[tuple[int, int]]:
    present = {word for word in _WORDS if word in lowered}
    for word, pattern, asked in _PLACED:
        for found in re.finditer(pattern, text) if word in present else ():
            if shape_of(found["value"]) >= asked:
                yield found.span("value")


def _named(file: Text, lowered: str) -> Iterator[tuple[int, int]]:
    text, end = file.text, 0
    for at in sorted(found.start() for hint in _HINTS for found in hint.finditer(lowered)):
        if at < end:
            continue
        start = at - _length(_NAME_START, text[max(0, at - 80) : at][::-1])
        end = at + _length(_NAME_END, text[at : at + 80])
        name = text[start:end]
        if name.lower() == "key":  # `api.key`
            name = text[max(0, start - 12) : end] if text[start - 1 : start] == "." else name
        if (asked := asked_by(name)) == SecretShape.NONE:
            continue
        if not (file.settings or name.isupper() or name[0] == "-" or _LEADS_ON.match(text, end)):
            continue
        for parts, least in _values(file, name, start, end):
            pieces = [text[a:b] for a, b in parts]
            value = (" " if " " in "".join(pieces) else "").join(map(str.strip, pieces))[:JUDGED_CHARS]
            if shape_of(value) >= max(asked, least, file.least) and not is_placeholder(name, value):
                yield from parts
                end = max(end, parts[-1][1])
                break


def _values(
    file: Text, name: str, start: int, end: int
) -> Iterator[tuple[list[tuple[int, int]], SecretShape]]:
    """Yield the spans of each value that the name may be assigned, with how secret-like the value must look."""
    # These are slow to compile, and few prompts need them.
    from neuralmind.index.redact.assignments import values_of
    from neuralmind.index.redact.multiline import split_values

    yield from ((parts, SecretShape.LABEL) for parts in split_values(file, start, end))
    yield from (([found.span("value")], least) for found, least in values_of(file, name, start, end) if found)


def _length(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0
