"""Turn ranked hits into the text that an agent gets, under a token budget.

It has up to four layers: a line on the project (L0), the folders that matter (L1), quotes of the best hits (L3),
and the names of the others (L2).
"""

from bisect import bisect_left
from collections import Counter

from neuralmind.index.parse.languages import language_of
from neuralmind.index.snapshot import Snapshot, per_tree
from neuralmind.search.context.order import in_reading_order
from neuralmind.search.context.packer import Count, pack
from neuralmind.search.query.intent import ONE_PLACE, shape_of
from neuralmind.search.types import REPORT_FILES, Candidate, Hit, Ranking, Result

NO_MATCH = "no good match"
HEADER_SHARE = 0.1
NAMES_SHARE = 0.2  # the most that is held back from code to name the other files
LISTED_CHANCE = 0.005
LIKELY_CHANCE = 0.15
NEAREST = 3
OTHER_NAMES = 3


def compose(snapshot: Snapshot, ranking: Ranking, budget: int, count: Count) -> Result:
    if not ranking.matched:
        return _no_match(ranking.hits[:NEAREST], budget, count)
    header = _fitting(_header(snapshot, ranking), int(budget * HEADER_SHARE), count)
    # Parts are counted one by one, and the whole can come to a token or two more.
    room = budget
    while True:
        result = _fill(ranking, header, room, count)
        if (result.tokens or 0) <= budget:
            return result
        room -= (result.tokens or 0) - budget


def _fill(ranking: Ranking, header: list[str], room: int, count: Count) -> Result:
    head = "\n".join(header)
    room -= count(f"{head}\n\n") if head else 0
    names = [_name(hit) for hit in ranking.hits]
    costs = [count(f"{name}\n") for name in names]

    # Room is reserved to name the first hit of each of the best files. Quoting that hit frees the room.
    held: dict[int, int] = {}
    paths = [hit.document.path for hit in ranking.hits]
    for i in [paths.index(path) for path in dict.fromkeys(paths)][1:REPORT_FILES]:
        if sum(held.values()) + costs[i] <= room * NAMES_SHARE:
            held[i] = costs[i]
    candidates = [*ranking.hits, *ranking.others, *ranking.linked]
    shape = shape_of(ranking.question) if ranking.question else ONE_PLACE
    quotes = pack(candidates, ranking.idf, room - sum(held.values()), count, held, ranking.question)
    quotes = in_reading_order(quotes, candidates, shape)
    quoted = {i for quote in quotes for i in quote.candidates}
    named = [i for i in held if i not in quoted]
    room -= sum(count(f"{quote.text}\n\n") for quote in quotes) + sum(held[i] for i in named)
    for i in range(len(names)):
        if i not in quoted and i not in held and costs[i] <= room:
            named.append(i)
            room -= costs[i]
    unquoted = [each for i, each in enumerate(candidates) if i >= len(names) and i not in quoted]
    others = _fitting(
        [_name(each) for each in unquoted[:OTHER_NAMES] if each.chance >= LISTED_CHANCE], room, count
    )
    listing = "\n".join([*(names[i] for i in sorted(named)), *others])
    context = "\n\n".join(filter(None, [head, *(quote.text for quote in quotes), listing]))
    return Result(
        context,
        count(context),
        [hit_of(hit) for i, hit in enumerate(ranking.hits) if i in quoted or i in named],
        quoted=tuple(span for quote in quotes for span in quote.spans),
    )


def _no_match(nearest: list[Candidate], budget: int, count: Count) -> Result:
    opening = NO_MATCH + ("; nearest:" if nearest else "")
    lines = _fitting([opening, *map(_name, nearest)], budget, count)
    context = "\n".join(lines if len(lines) > 1 or not nearest else _fitting([NO_MATCH], budget, count))
    return Result(
        context, count(context), [hit_of(hit) for hit in nearest[: max(len(lines) - 1, 0)]], matched=False
    )


def _fitting(lines: list[str], room: int, count: Count) -> list[str]:
    while lines and count("\n".join(lines)) > room:
        lines = lines[:-1]
    return lines


def _header(snapshot: Snapshot, ranking: Ranking) -> list[str]:
    lines = [project_line(snapshot)]
    folders = dict.fromkeys(
        hit.document.path.rpartition("/")[0] for hit in ranking.hits if hit.chance >= LIKELY_CHANCE
    )
    if places := [f"{folder}/ ({_files_under(snapshot, folder)})" for folder in list(folders)[:2] if folder]:
        lines.append(f"Look in {', '.join(places)}")
    return lines


@per_tree
def project_line(snapshot: Snapshot) -> str:
    languages = Counter(language.name for path in snapshot.paths if (language := language_of(path)))
    main = f"{languages.most_common(1)[0][0]} project" if languages else "Project"
    return f"{main}, {_files(len(snapshot.paths))}"


def _files_under(snapshot: Snapshot, folder: str) -> str:
    return _files(
        bisect_left(snapshot.paths, f"{folder}0") - bisect_left(snapshot.paths, f"{folder}/")
    )  # "0" follows "/"


def _files(count: int) -> str:
    return f"{count} file{'s' * (count != 1)}"


def _name(candidate: Candidate) -> str:
    return (
        f"{candidate.document.path}:{candidate.focus or candidate.unit.line} {candidate.unit.name}".rstrip()
    )


def hit_of(candidate: Candidate) -> Hit:
    return Hit(candidate.document.path, candidate.unit.start, candidate.unit.end, candidate.unit.name)
