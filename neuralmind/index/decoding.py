"""Bytes to text, with the line numbers that an editor shows."""

import codecs
import re

SNIFFED_BYTES = 8192

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"\A(?:[^\n]*\n)?[ \t\f]*(?:#|//)[^\n]*?coding[:=][ \t]*([-\w.]+)")
# Controls that a terminal would obey, marks that reorder a line, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TEXT_BYTES = bytes([7, 8, 9, 10, 11, 12, 13, 27, *range(32, 256)])


def is_binary(data: bytes) -> bool:
    head = data[:SNIFFED_BYTES]
    if _wide_encoding(head):
        return False
    return b"\0" in head or len(head.translate(None, _TEXT_BYTES)) > max(8, len(head) // 20)


def decode(data: bytes) -> str:
    """Text whose only line ending is a newline. It never fails."""
    text = _characters(data).replace("\r\n", "\n")
    return text if "\n" in text else text.replace("\r", "\n")


def printable(text: str) -> str:
    """Show control characters as their pictures, so that text stays text on a terminal."""
    return _UNPRINTABLE.sub(_picture, text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\u240a").replace("\t", "\u2409")


def _picture(match: re.Match[str]) -> str:
    code = ord(match[0])
    return " " if code == 0x0C else chr(0x2400 + code) if code < 0x20 else "\ufffd"


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 source shows as text with a zero in every other byte.
    even, odd = head[0::2], head[1::2]
    for low, high, encoding in ((even, odd, "utf-16-le"), (odd, even, "utf-16-be")):
        if high.count(0) > 0.7 * len(high) > 1 and len(low.translate(None, _TEXT_BYTES)) <= len(low) // 20:
            return encoding
    return None


def _characters(data: bytes) -> str:
    if encoding := _wide_encoding(data[:SNIFFED_BYTES]):
        return data.decode(encoding, "replace")
    declared = _DECLARED.match(data[:512])
    for encoding in ("utf-8", *([declared[1].decode()] if declared else [])):
        try:
            return data.decode(encoding)
        except (ValueError, LookupError):
            continue
    # UTF-8 with a stray byte is still UTF-8: it has more good sequences than bad ones.
    lenient = data.decode("utf-8", "replace")
    bad = lenient.count("\ufffd")
    if len(lenient) - len(lenient.encode("ascii", "ignore")) > 2 * bad:
        return lenient
    try:
        return data.decode("cp1252")
    except ValueError:
        return data.decode("latin-1")
