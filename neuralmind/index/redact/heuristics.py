"""Tell a secret from a label, a setting or a reference, by its name and by how its value looks.

The less the name suggests a secret, the more the value has to look like one.
"""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from neuralmind.util.data import data_lines


class SecretShape(IntEnum):
    HARMLESS = 0  # a reference, a placeholder, a sentence, a path or a term of the trade
    LABEL = 1  # a few words that a form could show as well: `open sesame`, `Swordfish`
    PLAIN = 2  # words alone: `postgres`, `keyboard cat at dawn`
    MIXED = 3  # letters with digits or signs: `Winter#2018`
    RANDOM = 4
    NONE = 5  # what a name asks for when it holds no secret


class Text(NamedTuple):
    text: str
    code: bool  # a value without quotes is an expression
    settings: bool  # a value without quotes is a literal
    least: SecretShape  # in a file of translations, `password` is followed by the word for it


STRING = (
    r"""(?:[bruBRUNL@]?(?P<quote>\\?["'`])(?P<value>(?:(?!(?P=quote))(?:[^\\\n]|\\.)){1,2000}?)(?P=quote))"""
)


JUDGED_CHARS = 200


_WORD_LISTS = [line.split("\t") for line in data_lines(__file__, "words.tsv")]


def _listed(name: str) -> frozenset[str]:
    return frozenset(word for key, words in _WORD_LISTS if key == name for word in words.split())


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
# Every name that can hold a secret has one of these in it.
HINTS = _listed("hints")
_SURE = re.compile(
    r"\w*(?:pass(?:word|wd|phrase)|secret)|(?:db|sql|ssh|ftp|smtp|mail|admin|root|user|store|key|require)(?:pass|pwd?)"
    r"|pepper|masterauth"
)
_LIKELY = re.compile(
    r"\w*token|pass|passcode|pwd|pw|psw|psk|credentials?|creds|sessionid|auth|authorization|bearer"
)
_ACCOUNTS = _listed("accounts")
_KINDS_OF_KEY = _listed("kinds_of_key")
_OWNERS = _ACCOUNTS - {"user", "default", "auth"} | _set(
    "api app jwt session cookie bot secret signing master wifi postgres"
)
# These may follow a name without changing what it holds.
_QUALIFIERS = _listed("qualifiers")
# As suffixes, these words make a name describe a secret, and not hold one.
_ABOUT = _listed("about")
# As prefixes, these words often make a name that of an action or a message.
_ACTIONS = _listed("actions")
_PUBLIC = _listed("public")
_TERMS = _listed("terms")
_HINT = re.compile(r"pass(?:w|phrase|$)|pwd|secret|token|key|credential", re.IGNORECASE)
_BOAST = re.compile(r"super|very|top.?secret|ultra|not.?so", re.IGNORECASE)
_SENTENCE = _listed("sentence")
_TRADE_DIGITS = re.compile(
    r"(?:sha|md|base|b|utf|oauth|saml|[hrep]s|aes|argon|pbkdf|pkcs|x|ed|v|ipv|fido|u|i|s|ec|k|int|uint)-?"
    r"(?:[1-5]|8|12|16|18|32|64|128|256|384|509|512|25519)(?!\d)|2fa|(?<=[a-z_])[12](?!\d)(?![a-z])",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r"""\$\{|\$\(|\{\{|\#\{|<%|\{%|%\(|\{[\w.\[\]!:()'"]*\}|\\\(|(?<![%\w])%[sdvq]\b|^%\w+%$|\.\.|…|%24\(|\[redacted
      |(?:^|[\s:/_=.-])\$(?:\d|[A-Za-z_][\w:.>-]*(?:$|[\s/\[]))|^\$\w{1,8}\$|^<.*>$|^\[[\w\s-]*\]$|^@[\w./:-]+@?$
      |^__\w+__$|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^(?:ENC|vault|env|file|classpath|arn|urn|op|ref)[(:\[+]""",
    re.VERBOSE,
)
_STAND_IN = re.compile(r"(?<![a-z])(?:your|insert|replace|enter)|xxxx|\*\*\*|•••|[_ -]here$", re.IGNORECASE)
_PLACE = re.compile(
    r"""://|^(?:[.~]{0,2}/|[A-Z]:\\)[\w./\\:-]*$|^[\w./-]+\.(?:html?|jsp|php|json|ya?ml|xml|txt|pem|key|crt|der|p12|
        jks|py|js|tsx?|css|svg|png|md|conf|ini)$|^[a-z][\w-]*(?:[./][A-Za-z_][A-Za-z_-]*){2,}$|^\#[a-z][a-z_-]+$
      |^[\w.+-]+@[\w-]+(?:\.[a-z]+)+$|^\^|\[[a-zA-Z0-9]-[a-zA-Z0-9]|\\[dwsS]|^[a-z_]+(?:[|:,][a-z_\d]+)*\|[\w:,|]+$
      |^[\w.\#-]*\[[\w-]+(?:[~*^$]?=.*)?\]$|^\d{4}-\d\d-\d\d|^-----|\+(?:jwt|json|xml)$|^\#[\dA-Fa-f]{3,8}$
      |^[~^v]?\d+\.\d+\.[\dx]|^[a-z]+\(\d+\)$
      |^\d+/\d*[a-z]{1,6}\b|^[\d.]+(?:px|r?em|ms|(?:second|minute|hour|day|week|month|year)s?)$""",
    re.VERBOSE,
)
_ALGORITHM = re.compile(
    r"(?:[_-]?(?:scram|sha|md|hmac|pbkdf|argon|[bs]crypt|aes|rsa|chacha|poly|gcm|cbc|ctr|oaep|plus|with|caching|native"
    r"|password|mysql|id|(?<=[a-z_-])(?:[1235]|20|128|192|224|256|384|512|1305|2048|4096)(?!\d)))++",
    re.IGNORECASE,
)
_RUN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


@lru_cache(maxsize=20_000)
def asked_by(name: str) -> SecretShape:
    """How much like a secret a value has to look, under this name."""
    words = words_of(name)
    found = [(_asked_by_word(words, i), i) for i in range(len(words))]
    asked, at = max(
        ((asked, i) for asked, i in found if asked < SecretShape.NONE),
        key=lambda f: f[1],
        default=(SecretShape.NONE, 0),
    )
    before, after = (
        words[:at],
        [word for word in words[at + 1 :] if not (word in _QUALIFIERS or word.isdigit())],
    )
    if asked == SecretShape.NONE or _ABOUT.intersection(after) or _PUBLIC.intersection(before[-2:]):
        return SecretShape.NONE
    if after:
        return SecretShape(min(asked + 1, SecretShape.RANDOM))
    if _ACTIONS.intersection(before):
        return max(asked, SecretShape.MIXED)
    # A name that says whose secret it is, such as `DB_PASSWORD` or `api_token`, is seldom a label's.
    owned = bool(before) and before[-1] in _OWNERS
    if asked == SecretShape.PLAIN and (owned or words[at] == "passphrase" or name.isupper()):
        return SecretShape.LABEL
    return SecretShape.PLAIN if owned and words[at] == "token" and before[-1] != "secret" else asked


def _asked_by_word(words: list[str], at: int) -> SecretShape:
    word = words[at]
    if _SURE.fullmatch(word) or (word in ("pass", "pwd", "pw", "psw") and at and words[at - 1] in _ACCOUNTS):
        return SecretShape.PLAIN
    if word.endswith(("key", "keys")):
        kind = word.rpartition("key")[0] or (words[at - 1] if at else "")
        return (
            SecretShape.PLAIN
            if kind in ("secret", "api", "signing", "jwt", "hmac")
            else SecretShape.MIXED
            if kind in _KINDS_OF_KEY
            else SecretShape.RANDOM
        )
    return SecretShape.MIXED if _LIKELY.fullmatch(word) or word == "secrets" else SecretShape.NONE


def shape_of(value: str) -> SecretShape:
    value = value[:JUDGED_CHARS]
    if len(value) < 4 or len(set(value)) < 3 or value != value.strip():
        return SecretShape.HARMLESS
    if _ALGORITHM.fullmatch(value) and not value.lower().startswith("password"):
        return SecretShape.HARMLESS
    if _is_random(value):
        return SecretShape.RANDOM
    if _REFERENCE.search(value) or _STAND_IN.search(value) or _PLACE.search(value):
        return SecretShape.HARMLESS
    words = words_of(value)
    echoes = bool(_HINT.search(value)) and not _BOAST.search(value)
    if " " in value:
        if echoes or _SENTENCE.intersection(words) or _TERMS.issuperset(words):
            return SecretShape.HARMLESS
        if re.fullmatch(r"[a-z\d]+(?: [a-z\d]+){3,11}", value):
            return SecretShape.PLAIN
        is_phrase = re.fullmatch(r"[A-Za-z\d]+(?: [A-Za-z\d]+){1,5}!?", value) and _TERMS.isdisjoint(words)
        return SecretShape.LABEL if is_phrase else SecretShape.HARMLESS
    if value.isdigit():
        return SecretShape.PLAIN if len(value) > 5 else SecretShape.HARMLESS
    if not re.search("[A-Za-z]", value):
        return SecretShape.HARMLESS
    bare = (
        _TRADE_DIGITS.sub("", value)
        if echoes or _TERMS.issuperset(w for w in words if w.isalpha())
        else value
    )
    bare = re.sub(r"^([a-z]+(?:[_-][a-z]+)*)[_-]\d$", r"\1", bare)  # one of several, as in `step-2`
    if len(value) > 5 and re.search(r"\d|(?<=\w)[!@#$%^&*+~](?:\w|$)", bare, re.ASCII):
        return SecretShape.MIXED
    if len(value) > 9 and value.isalpha() and 5 * len(_RUN.findall(value)) > 2 * len(value):
        return SecretShape.MIXED
    if echoes or _TERMS.issuperset(words_of(bare)):
        return SecretShape.HARMLESS
    if re.fullmatch(r"[a-z][A-Za-z\d_-]+|[A-Z][a-z]+(?:[_-]?[A-Z][a-z]+)+", value):
        return SecretShape.PLAIN
    # A capital starts a label, in any language.
    return SecretShape.LABEL if re.fullmatch(r"[A-Z][a-z]+(?:[_-][a-z]+)*", value) else SecretShape.HARMLESS


def is_placeholder(name: str, value: str) -> bool:
    """Whether a value only repeats its name, or calls a token a secret."""
    words, own = {*words_of(value)}, words_of(name)
    return words <= {*own} or (
        own[-1:] == ["token"] and "secret" in words and shape_of(value) == SecretShape.PLAIN
    )


def _is_random(value: str) -> bool:
    """Long, and changing between digits and cases more often than names do."""
    if ".." in value or not re.fullmatch(r"[\w+/=.~-]{16,}", value, re.ASCII) or _STAND_IN.search(value):
        return False
    if value.islower() and not re.search(r"\d", value):
        return False
    parts = re.split(r"[/._-]", value)
    if 2 * sum(bool(re.fullmatch(r"[a-z]{3,12}|[A-Z]{3,12}|\d{1,2}", part)) for part in parts) > max(
        4, len(parts)
    ):
        return False  # a path, or a name of several words
    runs = _RUN.findall(value)
    in_words = sum(
        len(run) for run in runs if len(run) > 3 and run.isalpha() and not re.fullmatch("[a-f]+", run)
    )
    return (
        len(runs) >= max(6, len(value) // 5)
        and in_words < 0.6 * len(value)
        and not value.replace(".", "").isdigit()
    )
