"""The project's own name, which says nothing of where in it an answer is."""

import re
from dataclasses import replace

from neuralmind.index.snapshot import Snapshot, per_snapshot
from neuralmind.index.tokenizer import word_terms, words
from neuralmind.search.query.parser import Question

NAME_WEIGHT = 0.2  # not zero, since a project named `requests` still has requests
_NAMES = {
    "pyproject.toml": r"""^name\s*=\s*["']([^"']+)""",
    "Cargo.toml": r"""^name\s*=\s*["']([^"']+)""",
    "setup.py": r"""\bname\s*=\s*["']([^"']+)""",
    "package.json": r'^\s{0,4}"name":\s*"(?:@[\w-]+/)?([^"]+)',
    "composer.json": r'^\s{0,4}"name":\s*"(?:[\w-]+/)?([^"]+)',
    "go.mod": r"^module\s+(?:\S+/)*?([\w-]+)(?:\.\w+)?(?:/v\d+)?$",
    "mix.exs": r"\bapp: :(\w+)",
    "CMakeLists.txt": r"^project\(\s*([\w-]+)",
    "settings.gradle": r"""rootProject\.name\s*=\s*["']([^"']+)""",
    "README.md": r"\A\s*# +([\w-]+)\s*$",
}


@per_snapshot
def names_of(snapshot: Snapshot) -> frozenset[str]:
    """Return the project's names from its root files, in lower case.

    The folder's name is not used, as clones differ.
    """
    texts = (
        ("\n".join(snapshot.document(file).lines[:80]), pattern)
        for file, pattern in _NAMES.items()
        if file in snapshot.numbers
    )
    return frozenset(
        found[1].lower() for text, pattern in texts if (found := re.search(pattern, text, re.MULTILINE))
    )


def discount_project_name(snapshot: Snapshot, question: Question) -> Question:
    names = names_of(snapshot)
    typed = [word for word in re.findall(r"[\w-]+", question.text) if word.lower() in names]
    own = {term for name in typed for word in words(name) for term in word_terms(word)}
    if not own or own.issuperset(question.terms):
        return question
    return replace(
        question,
        terms=question.terms | dict.fromkeys(own & question.terms.keys(), NAME_WEIGHT),
        name_terms=question.name_terms - own,
        mentions=[parts for parts in question.mentions if ".".join(parts).lower() not in names],
        literals=[literal for literal in question.literals if literal.text.lower() not in names],
    )
