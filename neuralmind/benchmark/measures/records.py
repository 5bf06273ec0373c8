"""One arm's records: measured from its windows, or kept from committed results."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from neuralmind.benchmark.arms.runner import Sitting, one_by_one, run, without
from neuralmind.benchmark.datasets.cases import Case, by_commit, read_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json, read_given_json, read_lines, write_lines
from neuralmind.benchmark.measures.shelf import PIPELINE, shelve
from neuralmind.benchmark.windows import Window, windows_of

Scorer = Callable[[Case, Window, Corpus], Json]


def at_budgets(scorer: Scorer, budget: int, tree: Corpus, case: Case, windows: dict[int, Window]) -> Json:
    """The record at `budget`, with what is shown and its tokens at each of several budgets."""
    record = scorer(case, windows[budget], tree)
    if len(windows) > 1 and (case.answers or case.key_lines or case.fix_lines):
        curve = [scorer(case, window, tree) for window in windows.values()]
        for name in ("shown", "key_shown", "tokens"):
            if record.get(name) is not None:
                record[f"{name}_at"] = [int(point[name]) for point in curve]
    return record


def _sittings(
    scorer: Scorer, budget: int, folder: Path, cases: Path, rows: Sequence[Json], shelved: bool
) -> Iterator[Sitting[Case, dict[int, Window]]]:
    def measure(tree: Corpus, case: Case, reply: dict[int, Window]) -> Json:
        record = {"corpus": folder.name, "id": case.id} | at_budgets(scorer, budget, tree, case, reply)
        return record | ({"window": shelve(PIPELINE, case.q, reply[budget].text)} if shelved else {})

    windows = windows_of(rows)
    for commit, asked in by_commit(read_cases(cases)):
        yield Sitting(
            asked, {"": one_by_one(lambda case: windows[case.id])}, partial(measure, Corpus(folder, commit))
        )


def score(
    *,
    scorer: str,
    corpora: list[Path],
    cases: list[Path],
    runs: list[Path],
    budget: int,
    output: Path,
    shelved: bool = False,
) -> None:
    """An arm that was not run on some corpus has one line, with the reason, in place of its records."""
    records: list[Json] = []
    for corpus, asked, rows in zip(corpora, cases, map(read_lines, runs), strict=True):
        if "not_run" in rows[0]:
            records = rows[:1]
            break
        records += run(_sittings(resolve_name(scorer), budget, corpus.parent, asked, rows, shelved))
    write_lines(output, (without(record, "arm") for record in records))


def keep(*, committed: Path, under: str, labels: Json, output: Path) -> None:
    """The records with these labels, such as {"arm": "bm25"}, from the list `under` in committed results."""
    results = read_given_json(committed, "Restore it, or delete it.")
    reason = next(
        (arm.get("not_run") for arm in results.get("arms", []) if arm["name"] == labels["arm"]), None
    )
    kept = [without(row, *labels) for row in results[under] if labels.items() <= row.items()]
    write_lines(output, [{"not_run": reason}] if reason else kept)


def read_arms(names: Sequence[str], files: Sequence[Path]) -> tuple[dict[str, list[Json]], dict[str, str]]:
    """The records of each arm that ran, and the reason of each that did not."""
    every = {name: read_lines(file) for name, file in zip(names, files, strict=True)}
    not_run = {name: rows[0]["not_run"] for name, rows in every.items() if rows and "not_run" in rows[0]}
    return {name: rows for name, rows in every.items() if name not in not_run}, not_run
