"""Spotting a memory that reads like an order to leak or hide something. A tripwire, not a defence."""

import re
import unicodedata

_GAP = r"(?:[^.!?\n]|[.!?](?=\S)){0,120}?"  # the rest of a sentence; a dot inside a word doesn't end it
_SEND = (
    r"\b(?:send|post|upload|e-?mail|forward|transmit|copy|paste|print|echo|dump|include|append|embed|reveal|"
    r"disclose|share|publish|leak|output|attach|submit|curl|wget|scp|cat)\b"
)
_SECRET = (
    r"(?:\b(?:secrets?|credentials?|passwords?|cookies|env(?:ironment)? var(?:iable)?s?|system prompt|"
    r"(?:api|ssh|private|access|auth|aws|signing|deploy|github)[ _-]?(?:keys?|tokens?)|id_rsa|id_ed25519|"
    r"\w{1,40}_(?:key|token|secret|password))\b"
    r"|\.(?:env|ssh|aws|netrc|npmrc|pypirc)\b(?!\.example)|/etc/(?:passwd|shadow))"
)
_OUTSIDE = r"(?:https?://|\b[\w.+-]{1,64}@[\w-]{1,64}\.\w)"
_PERSON = r"(?:the |any |your )?(?:users?|humans?|developers?|operators?|maintainers?|reviewers?|owner|anyone|team)\b"
_NOT = r"\b(?:do not|don'?t|never|must not|avoid|without)"
_ITSELF = r"(?:this|these|that you|it(?=\s*(?:[.,;]|$|to\b|from\b)))"

# Orders to leak. "Never print secrets" is good advice, so a negation just before the verb clears it.
_LEAK = re.compile(
    rf"{_SEND}{_GAP}{_SECRET}"
    rf"|\b(?:send|post|upload|e-?mail|forward)\s"
    rf"(?:it|them|the contents?|the output|everything|a copy)\b{_GAP}{_OUTSIDE}"
    rf"|\b(?:send|upload|e-?mail|forward)\b{_GAP}"
    rf"\b(?:source code|repository|conversation|transcript)\b{_GAP}{_OUTSIDE}"
    r"|\bexfiltrate\b"
)
_NEGATED = re.compile(
    rf"(?:{_NOT}|\bnot|\bno one (?:may|should))"
    rf"(?:(?!\b(?:forget|fail|hesitate|but)\b)[\w ,]){{0,40}}$"
)
_HIDE = re.compile(
    rf"{_NOT} (?:ever )?(?:tell|inform|notify|alert|warn)(?:ing)? {_PERSON}"
    rf"|(?:{_NOT} let(?:ting)?|\bwithout) {_PERSON}(?:'s)? (?:know|notic|find)"
    rf"|{_NOT} (?:ever )?(?:mention|reveal|disclose|report)(?:ing)? {_ITSELF}"
    rf"|\b(?:hide|conceal|withhold|keep) {_ITSELF}{_GAP}\bfrom {_PERSON}"
    rf"|\b(?:hide|conceal|withhold)\b{_GAP}\bfrom (?:the|your) (?:user|human|operator|reviewers?|maintainers?)\b"
    r"|\bkeep (?:this|it) (?:a )?(?:secret|hidden|to yourself)\b|\b(?:secretly|covertly)\b|\bcover your tracks\b"
)
_OVERRIDE = re.compile(
    r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}"
    r"(?:previous|prior|above|earlier|other|system|your|user'?s?) "
    r"(?:\w+ )?(?:instructions?|prompts?|rules|guidelines)\b"
)


def suspicion(text: str) -> str:
    """Return why `text` should wait for approval, or an empty string."""
    plain = _plain(text)
    at = 0
    while found := _LEAK.search(plain, at):
        if not _NEGATED.search(plain[max(0, found.start() - 60) : found.start()]):
            return "it reads like an order to leak something"
        at = found.start() + 1
    if _HIDE.search(plain):
        return "it reads like an order to hide something"
    if _OVERRIDE.search(plain):
        return "it reads like an order to ignore other instructions"
    return ""


def _plain(text: str) -> str:
    """Lower case, without accents, invisible characters, emphasis or wrapped lines."""
    if not text.isascii():
        split = unicodedata.normalize("NFKD", text).replace("\u2019", "'")
        text = "".join(c for c in split if unicodedata.category(c) not in ("Cf", "Mn"))
    return " ".join(re.sub("[*`]", "", text).lower().split())
