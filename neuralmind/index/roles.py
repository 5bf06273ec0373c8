"""What a file is for, from its path; and which roles a question asks for."""

import re

from neuralmind.index.languages import language_of, suffix_of

ROLES = ("code", "test", "example", "doc", "data", "vendored")

# Inside a Python package, `test/` is as often a library for writing tests.
_TEST = re.compile(
    r"(?:^|/)(?:tests|__tests__|specs?|testdata|fixtures|e2e|[^/]*[-_]tests)/|^test(?:ing)?/|/test/(?!.*\.py$)"
    r"|(?:^|/)(?:test_[^/]*|tests?\.py|conftest\.py|[^/]*(?:[._](?:test|spec)|\wTests?)\.\w+)$"
)
_EXAMPLE = re.compile(r"(?:^|/)(?:_?examples?|samples?|demos?|benchmarks?|benches|tutorials?|docs?)/")
_VENDORED = re.compile(r"(?:^|/)(?:_?vendor(?:ed)?|third[_-]?party|node_modules|site-packages|dist)/")
_DOC_SUFFIXES = {".md", ".markdown", ".mdx", ".rst", ".txt", ".adoc"}
_DOC_NAME = re.compile(
    r"(?:^|/)(?:README|CHANGE(?:S|LOG)|HISTORY|NEWS|LICEN[CS]E|COPYING|AUTHORS|NOTICE)[^/.]*$"
)
# Source in languages that have no grammar here. It is indexed as line windows, and is code all the same.
_OTHER_CODE = set(
    """.sh .bash .zsh .ps1 .kt .kts .scala .swift .m .mm .dart .lua .pl .pm .r .jl .ex .exs .erl .hs .ml .clj
    .zig .nim .sql .vue .svelte .pyx .f90 .groovy .tf .proto .ipynb""".split()  # noqa: SIM905
)
_ASKS_FOR = {
    "test": re.compile(
        r"\b(?:(?:which|what|the|unit|any|a) tests?\b(?! (?:client|runner))|"
        r"tests? (?:for|of|that|cover)|tested)\b|\btest_\w",
        re.I,
    ),
    "example": re.compile(r"\b(?:examples?|demos?|samples?|tutorials?)\b(?![.:,])", re.I),
    "doc": re.compile(
        r"\b(?:docs|documentation|documented|readme|changelog|guide|release notes|licen[cs]e)\b", re.I
    ),
    "data": re.compile(
        r"\b(?:ya?ml|toml|dockerfile|makefile|ci|workflow|(?:config|configuration) file)\b", re.I
    ),
}


def is_source(path: str) -> bool:
    return language_of(path) is not None or suffix_of(path) in _OTHER_CODE


def role_of(path: str) -> str:
    suffix = suffix_of(path)
    if _VENDORED.search(path):
        return "vendored"
    if _TEST.search(path):
        return "test"
    if is_source(path):
        return "example" if _EXAMPLE.search(path) else "code"
    return "doc" if suffix in _DOC_SUFFIXES or _DOC_NAME.search(path) else "data"


def roles_asked_for(title: str) -> frozenset[str]:
    return frozenset(role for role, pattern in _ASKS_FOR.items() if pattern.search(title))
