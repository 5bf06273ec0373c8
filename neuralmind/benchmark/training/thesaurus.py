"""Synonyms, for drawing word vectors toward one another."""

from functools import cache

from neuralmind.index.tokenizer import stems
from neuralmind.search.query.expansion import inflections
from neuralmind.util.data import data_lines


@cache
def _neighbours() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for group in (stems(line.split()) for line in data_lines(__file__, "thesaurus.txt")):
        for term in group:
            found.setdefault(term, []).extend(other for other in group if other != term)
    return found


def related(term: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*_neighbours().get(term, []), *inflections(term)]))
