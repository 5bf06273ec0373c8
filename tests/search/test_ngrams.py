"""`find` reads only the files and lines that may match, and must still give what reading all of them would."""

import random
import re

import pytest
import regex

from neuralmind import NeuralMind

WORDS = [
    "stock",
    "STOCK",
    "ſtoc\N{KELVIN SIGN}",
    "item",
    "İtem",
    "Größe",
    "GRÖSSE",
    "ÉCRAN",
    "écran",
    "a.b",
    "s|t",
]
PARTS = [
    *WORDS[:4],
    "stoc",
    "k",
    " ",
    *"?*+|.^$",
    "+?",
    "{0}",
    "{2}",
    "(",
    ")",
    "(?i)",
    "[sx]",
    r"\w",
    r"\.",
    r"\x73",
]


@pytest.mark.parametrize("ignore_case", [False, True])
def test_find_gives_the_lines_that_a_plain_scan_gives(project, ignore_case):
    draw, flags = random.Random(0), re.IGNORECASE * ignore_case
    lines = {f"{n}.txt": " ".join(draw.sample(WORDS, 2)) for n in range(30)}
    mind = NeuralMind(project({path: f"{line}\n" for path, line in lines.items()}))

    def check(text, pattern, **options):
        found = mind.find(text, ignore_case=ignore_case, **options).matches
        assert {each.path for each in found} == {path for path in lines if pattern.search(lines[path])}, text
        return bool(found)

    for text in [*WORDS, *lines.values()]:
        check(text, re.compile(re.escape(text), flags))
    matched = 0
    for text in ("".join(draw.choices(PARTS, k=draw.randint(1, 4))) for _ in range(400)):
        try:
            pattern = regex.compile(text, flags)
        except regex.error:
            continue
        matched += check(text, pattern, regex=True)
    assert matched > 50
