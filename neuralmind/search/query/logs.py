"""What a program printed and a user pasted: a trace, an error, a record of a structured log."""

import json
import re
from contextlib import suppress

MAX_PROSE_WORDS = 25  # with more of the user's own, it is a report, whose cause is often far from its trace
MAX_MESSAGES, MAX_LINE_CHARS = 16, 2000
MIN_MESSAGE_WORDS, OPENING_WORDS = 3, 4

# The fields that mark a line as a log record, those that hold its message, and those that give its place.
_STAMPING = frozenset({"level", "lvl", "severity", "time", "ts", "timestamp", "@timestamp", "logger"})
_SAYING = frozenset({"msg", "message", "error", "err", "exception", "reason", "detail", "event"})
_PLACING = frozenset({"caller", "source", "file", "func", "function", "logger", "stack", "stacktrace"})
_FIELD = re.compile(r"""(?<!\S)([\w.@-]{1,60})=(?:"((?:[^"\\]|\\.)*)"|(\S*))""")
_PRINTED = re.compile(
    r"(?:Error|Exception|Warning)\b[\w ()]{0,20}:|\b(?:ERROR|WARN(?:ING)?|FATAL|CRITICAL)\b|\bpanic(?::|ked at)"
    r"|^Traceback|\b(?:error|fatal|warning)(?:\[\w+\]| \w+)?: |\w\.[A-Za-z]{1,6}(?::|\", line |:line )\d",
    re.MULTILINE,
)
_A_QUESTION = re.compile(
    r"(?:where|what|who|which|how|why|when|is|are|does|do|find|show)\b[^\n]*", re.IGNORECASE
)
_PLAIN_WORDS = re.compile(r"(?<![\w/.\\'-])[^\W\d_]+(?:[ '-][^\W_]+)*(?![\w/=\\]|\.\w)")


def without_fields(text: str) -> tuple[str, list[str]]:
    """Cut each structured log record down to its message, and return the text and those messages.

    Times and ids are dropped, since they would match code by chance.
    """
    lines: list[str] = []
    said: list[str] = []
    for line in text.split("\n"):
        before, fields = _fields(line)
        own = [value for key, value in fields if key in _SAYING and value.strip()]
        if own and _STAMPING & dict(fields).keys():
            lines += filter(str.strip, [before, *own, *(value for key, value in fields if key in _PLACING)])
            said += own
        else:
            lines.append(line)
    return "\n".join(lines), said


def _fields(line: str) -> tuple[str, list[tuple[str, str]]]:
    """Split a log line into its prefix and the fields of its JSON or key=value record."""
    if (start := line.find('{"')) >= 0:
        with suppress(ValueError, RecursionError):
            record, end = json.JSONDecoder().raw_decode(line, start)
            return f"{line[:start]} {line[end:]}", _texts("", record)
    found = _FIELD.findall(line)
    return _FIELD.sub("", line), [(key.lower(), re.sub(r"\\(.)", r"\1", a or b)) for key, a, b in found]


def _texts(key: str, value: object) -> list[tuple[str, str]]:
    if isinstance(value, dict):
        return [field for name, each in value.items() for field in _texts(name.lower(), each)]
    if isinstance(value, list):
        return [field for each in value for field in _texts(key, each)]
    return [(key, value if isinstance(value, str) else "")]


def own_words(text: str) -> tuple[str, str]:
    """Split a text into what the user wrote before any pasted output, and the rest."""
    sign = _PRINTED.search(text)
    start = max(text.rfind(space, 0, sign.start()) for space in " \t\n") + 1 if sign else len(text)
    return text[:start], text[start:]


def printed_lines(text: str, said: list[str]) -> list[str]:
    """Return the pasted output's lines, if the text holds little else."""
    if _A_QUESTION.fullmatch(text):
        return []
    lines, first, prose = text.split("\n"), None, 0
    for n, line in enumerate(line[:MAX_LINE_CHARS] for line in lines):
        sign = _PRINTED.search(line)
        if first is None and (sign or line in said):
            first = n
        if first is None:
            prose += len(line.split())
        elif line not in said and not line[:1].isspace():
            runs = (len(run.split()) for run in _PLAIN_WORDS.findall(line[: sign.start() if sign else None]))
            prose += sum(count for count in runs if count >= MIN_MESSAGE_WORDS)
    return lines[first:] if first is not None and prose <= MAX_PROSE_WORDS else []


def messages_of(lines: list[str]) -> list[str]:
    """Return the runs of plain words between a message's values, since any of them may be a string in the code.

    The last run comes first: an error that was wrapped on its way up ends with the words of where it began.
    """
    runs = [run.split() for line in lines for run in _PLAIN_WORDS.findall(line[:MAX_LINE_CHARS])][::-1]
    # A value may be plain words too, and then only the start of its run is in the code.
    runs += [run[:OPENING_WORDS] for run in runs]
    return [*dict.fromkeys(" ".join(run) for run in runs if len(run) >= MIN_MESSAGE_WORDS)][:MAX_MESSAGES]
