"""The ways in which code, settings, markup and commands give a name a literal value."""

import re
from collections.abc import Iterator

from neuralmind.index.redact.heuristics import JUDGED_CHARS, STRING, SecretShape, Text, words_of

_CLOSED = r"""(?:\\?["'`]\]?|\*\*)?"""
_TYPE = r"""(?:\s?:\s?[&\w][\w\[\]<>?|&' .]{0,30}?|\ string|\ As\ String|\s*\{[\w\s;]{1,30}\}|\[\d*\])?"""
BEFORE_SIGN = _CLOSED + _TYPE  # what may stand between a name and its `=`
_WRAPPER = r"(?:[Ss]tr(?:ing)?|Secret|Key|KeySpec|Field|from|Some|of|[Bb]ytes|[Ee]ncoder(?:\(\))?\.encode)"
WRAPPED = rf"(?:(?:new )?(?:\[\]byte|[\w.:]{{0,30}}{_WRAPPER}(?:::new)?)\((?:default=)?){{0,2}}"
_DEFAULT = r"(?:(?:\w{1,20}=[\w.]{1,30},\s{0,40}){0,3}(?:default|fallback)\w{0,6} ?[=:] ?)?"
_LOOKED_UP = (
    rf"""(?:[\w.:]{{0,40}}(?i:env|get|fetch|config)[\w.]{{0,20}}\(\s*["'][\w.:-]+["'],\s*{_DEFAULT})?"""
)
_ASSIGNED = re.compile(
    rf"{BEFORE_SIGN}[ \t]{{0,40}}(?P<sign>[:?|]{{0,2}}=|=>|<-|:(?!:)(?:\*\*)?|[=!]==?)"
    rf"(?:[ \t]*|\s{{0,40}}(?<=[ \t])){WRAPPED}{_LOOKED_UP}{STRING}(?!\s*(?::|=>)\s)"
)
_FALLBACK = re.compile(
    r"""["']?[)\]]{0,2}\s{0,40}(?:\|\||\?\?|\?:|or\b|\{|\.(?:unwrap_or|orElse|getOrElse|Or)\w{0,5}\((?:\|_?\|)?)"""
    rf"\s{{0,40}}{WRAPPED}{STRING}(?!\s*:)"
)
_PAIRED = re.compile(rf"""["']?\s?,\s{{0,40}}{_DEFAULT}{WRAPPED}{STRING}(?!\s*(?::|=>))""")
_PAIRING = re.compile(
    r"""(?P<call>[\w.]{0,40})(?:(?:<\w+>|!)?\(\s{0,40}|(?<=\bset) )"""
    r"""(?:(?:["'][\w-]{1,40}["']|&[\w.]+), (?=["']))?["':][\w.:/-]{0,80}\Z"""
)
_SETTING = re.compile(
    r"env|get|fetch|set|put|add|define|option|propert|header|config|with|default|string", re.IGNORECASE
)
_FETCHING = ("get", "getpass", "read", "load", "fetch", "find")
_MAKING = ("create", "make", "new", "add", "generate")  # whose argument names the secret that they make
_CALLED = re.compile(rf"\(\s{{0,40}}{WRAPPED}{STRING}(?P<more>\s*,)?")
_BESIDE = re.compile(rf"[ \t]{{1,40}}{STRING}")
_BESIDE_BARE = re.compile(r"""[ \t]{1,40}(?P<value>[^\s"'`=:<>|&\\-][^\s"'`;|]{0,200})""")
_DESCRIBED = re.compile(
    r"""["']?(?:\s[^<>]{0,100}?\b(?:value|content|defaultValue)="""
    r"""|,?\s{1,40}["']?(?:[Vv]alue|ParameterValue)["']? ?[:=] ?"""
    rf"""|\s\{{[^{{}}]{{0,400}}?\bdefault\s*=\s*){STRING}"""
)
_DESCRIBED_BARE = re.compile(
    r"""["']?\n\s{1,40}value: (?P<value>[^\s"'|>][^\n]{0,200}?)(?: +\#.*)?$""", re.MULTILINE
)
_ELEMENT = re.compile(
    r"""(?:</(?:key|name)>\s{0,40}<(?:string|value)>|(?:[" ][^<>\n]{0,100})?>(?:\s{0,40}<value>)?)"""
    r"""(?:<!\[CDATA\[)?(?P<value>[^<>\n]{1,500}?)(?:\]\]>)?</"""
)
_NAMING = re.compile(
    r"""(?:\b(?:key|name|type|Name|Key|ParameterKey)["']? ?[:=] ?["']?|variable ")[\w.:/-]{0,80}\Z"""
)
_VALUE_FIRST = re.compile(r""" value="(?P<value>[^"<>\n]+)"\s+(?:key|name)="[\w.:-]*\Z""")
_HEADER = re.compile(r""":? +"?(?P<value>[^\s"'`;\\]{1,2000})(?=["';]|$)""", re.MULTILINE)
_EXPANDED = re.compile(r":[-=]?(?P<value>[^{}\n?+][^{}\n]{0,200})\}")
_JOINED = re.compile(
    r"""=(?P<value>[^\s"'`;&,<>(){}\[\]\\=](?:[^\s"'`;&,<>(){}\[\]\\]"""
    r"""|&(?!amp;|[\w.-]{1,40}=|&|["'\s])){0,2000}+)(?![(\[{<])"""
)
_TO_LINE_END = re.compile(
    r"""(?:\*\*)?[ \t]{0,40}(?:[:?]?=|:(?:\*\*)?[ \t])[ \t]{0,40}"""
    r"""(?P<value>[^\s"'`!&*|>{\[(=][^\n]{0,500}?)(?:[ \t]+[\#;\\].*)?[ \t]*$""",
    re.MULTILINE,
)
_EXPRESSION = re.compile(r"[,;{(\[]$|^[\w.:$@>-]+[(\[<].*[)\]>]$|^[a-z_]\w*(?:(?:\.|->|::)[A-Za-z_]\w*)+$")


def values_of(
    file: Text, name: str, start: int, end: int
) -> Iterator[tuple[re.Match[str] | None, SecretShape]]:
    """Yield each way in which the name may be assigned a value, with how secret-like that value must look."""
    text = file.text
    before = text[max(0, start - 200) : start]
    line = before.rpartition("\n")[2]
    if (found := _ASSIGNED.match(text, end)) and opens_string(text, found):
        # `shown ? "password" : "text"` assigns nothing, and a comparison is often with a mode and not a secret.
        unsure = found["sign"].startswith(("==", "!=")) or re.search(r"""\? *["']?[\w.]*$""", line)
        yield found, SecretShape.MIXED if unsure else SecretShape.LABEL
    if (found := _FALLBACK.match(text, end)) and opens_string(text, found):
        yield found, SecretShape.LABEL if name.isupper() else SecretShape.MIXED
    if (found := _PAIRED.match(text, end)) and (pairing := _PAIRING.search(before)):
        sets = _SETTING.search(pairing["call"].rpartition(".")[2]) or "env" in pairing["call"]
        yield found, SecretShape.LABEL if sets else SecretShape.RANDOM
    if (found := _CALLED.match(text, end)) and (verb := words_of(name)[0]) not in _FETCHING:
        yield (
            found,
            SecretShape.PLAIN
            if verb in ("set", "with")
            else SecretShape.RANDOM
            if verb in _MAKING or found["more"]
            else SecretShape.MIXED,
        )
    if _NAMING.search(line):
        yield (
            _DESCRIBED.match(text, end) or _DESCRIBED_BARE.match(text, end) or _ELEMENT.match(text, end),
            SecretShape.PLAIN,
        )
        yield _VALUE_FIRST.search(text, max(0, start - 200), start), SecretShape.PLAIN
    elif re.search(r"<(?:key>|name>)?[\w.:]*$", line):
        yield _ELEMENT.match(text, end), SecretShape.PLAIN
    if re.search(r"\$\{[\w.]*$", line):
        yield _EXPANDED.match(text, end), SecretShape.PLAIN
    yield from _unquoted(file, name, line, end)


def _unquoted(
    file: Text, name: str, line: str, end: int
) -> Iterator[tuple[re.Match[str] | None, SecretShape]]:
    text = file.text
    in_string = any(line.count(quote) % 2 for quote in "\"'`")
    # A flag, a directive, or the first word of a line of settings is followed by its value after a space.
    flag = name.startswith("-") and not (file.code and not in_string)
    if flag or re.search(r"(?:\bENV|\bARG|# ?define|\bWITH|\bENCRYPTED|\bLOGIN) +$", line):
        yield _BESIDE.match(text, end), SecretShape.PLAIN
        yield _BESIDE_BARE.match(text, end), SecretShape.PLAIN if line.endswith("ENV ") else SecretShape.MIXED
    elif (found := _BESIDE.match(text, end)) and found["quote"] != "`" and opens_string(text, found):
        yield found if name.isupper() or not (line.strip() or name.istitle()) else None, SecretShape.MIXED
    elif file.settings and not line.strip():
        yield _BESIDE_BARE.match(text, end), SecretShape.MIXED
    if flag:
        yield _PAIRED.match(text, end), SecretShape.MIXED
    elif "-" in name and (in_string or not file.code):
        yield _HEADER.match(text, end), SecretShape.MIXED if name.startswith("X-") else SecretShape.RANDOM
    if file.code and not in_string and not re.match(r"\s*(?:#|//|\*|export )", line):
        return
    # In manifests, a `secret` is more often referred to by its name.
    least = SecretShape.LABEL if file.settings and name != "secret" else SecretShape.MIXED
    whole = (
        _TO_LINE_END.match(text, end)
        if re.fullmatch(r"[\s#*-]*(?:export |set |ENV |ARG )?[\w.:/-]*", line)
        else None
    )
    joined = _JOINED.match(text, end)
    # Other settings, or a command, may follow `NAME=value` on its line.
    more = r"[\s;,&][\w.-]+=|\s" + ("" if name.isupper() else "[-|&<>]")
    if whole and not _EXPRESSION.search(whole["value"]) and not (joined and re.search(more, whole["value"])):
        yield whole, least
    if joined and not _EXPRESSION.search(joined["value"][:JUDGED_CHARS]):
        yield joined, SecretShape.PLAIN if name.isupper() or re.search(r";$|\w=\S+ $", line) else least


def opens_string(text: str, found: re.Match[str]) -> bool:
    """Whether a match's quote opens a string. In `ask("Password: ") or read("stdin")`, it closes one."""
    at = found.start("quote")
    line = text[max(0, at - 500) : at].rpartition("\n")[2]
    return len(re.findall(rf"(?<!\\){re.escape(found['quote'])}", line)) % 2 == 0
