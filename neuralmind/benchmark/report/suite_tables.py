"""Tables that belong to one page, and need more than a list of columns. Templates know this module as `special`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from statistics import median

from neuralmind.benchmark.files import Record
from neuralmind.benchmark.report import retrieval_tables as show
from neuralmind.benchmark.report.formats import ABSENT, interval, met, name_of, number, plain, share
from neuralmind.benchmark.report.site import Published
from neuralmind.benchmark.report.tables import cell, fill, grid, pivot, table, where
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.schemas import RetrievalResults
from neuralmind.benchmark.windows import OURS

TIMINGS = {
    "first": "No index → first answer",
    "first_outside": "No index → first answer, outside git",
    "memory": "Peak memory until the first answer",
    "later": "A later question, new process",
    "hook": "The prompt hook, new process",
    "served_hook": "The prompt hook, ours through the server",
    "edit": "One file edited → fresh answer",
    "warm": "A question in a warm process",
    "warm_edit": "One file edited → fresh answer, in a warm process",
    "resident": "Memory of that process afterwards",
    "find": "Finding a name, ours through the server",
}
_OUTCOMES = {
    "solved": ("Share solved", 2),
    "cost": ("Cost ($)", 3),
    "turns": ("Turns", 1),
    "seconds": ("Time (s)", 1),
    "tokens": ("Tokens", 0),
    "searches": ("Searches before the first edit", 1),
    "reads": ("Files read before the first edit", 1),
}


def _headline(suite: Published, results: Row) -> Iterator[list[str]]:
    if isinstance(results, RetrievalResults):
        rows, second = results.pooled(), ("key_shown", show.lines_shown(results).lower())
    else:
        rows, second = results["summaries"], ("ndcg", "NDCG@10")
    (ours,), deep = where(rows, arm=OURS), where(rows, arm=f"{OURS}-deep")
    size = f"{ours['n']} on {len(results.get('repos') or results['corpora'])} repositories"
    label = f"[{suite.entry.title.partition(':')[0]}]({next(iter(suite.entry.pages))}): {size}{suite.mark}"
    for measure, name in (("mrr", "MRR"), second):
        for rival in show.rivals(rows, results, measure)[:1]:
            verdict = where(results["comparisons"], arm=rival["arm"])[0][measure].verdict
            figures = [show.figure(ours, measure), show.figure(deep[0], measure) if deep else "not run"]
            yield [
                label,
                name,
                *figures,
                show.best(rows, results, measure),
                verdict.replace("behind", "**behind**"),
                suite.made_by if label else "",
            ]
            label = ""
    if published := results.get("published"):
        means = [number(row["over_repositories"], 3) for row in [ours, *deep]] + ["not run"]
        theirs = f"{published['over_repositories']:.3f}, semble as published"
        yield ["", "NDCG@10, by repository", *means[:2], theirs, "not tested", ""]


def headline(suites: Sequence[Published]) -> str:
    """The README's figures, each beside the best rival's."""
    deep = "With [`--deep`](docs/usage.md#a-deeper-search)"
    return grid(
        ["Questions", "Measure", "Ours", deep, "The best rival", "Without `--deep`, we are", "Made by"],
        (line for suite in suites if suite.results for line in _headline(suite, suite.results)),
    )


def in_brief(suite: Published, suites: Mapping[str, Published]) -> str:
    """Ours beside the best rival. A `headline` suite counts the arms of every other such suite too."""
    joined = [
        each for each in suites.values() if each.entry.headline and suite.entry.headline and each is not suite
    ]
    rows: dict[str, Row] = {}
    arms: list[Row] = []
    for each in [suite, *joined]:
        if isinstance(each.results, RetrievalResults):
            arms += each.results.arms
            for row in each.results.pooled():
                rows.setdefault(
                    row.arm,
                    Row(**row.given(), mark="" if each is suite or row.arm in each.fresh_arms else each.mark),
                )
    every = Row(arms=arms, budget=suite.results and suite.results["budget"])
    rank, lines = (show.best(rows.values(), every, measure) for measure in ("mrr", "key_shown"))
    return (
        f"MRR is {show.mrr(rows[OURS])}; the best other arm has {rank}. "
        f"Key lines are shown for {cell(rows[OURS].get('key_shown'))}; the best other has {lines}."
    )


def beside_published(results: RetrievalResults, facts: Record) -> str:
    """The definition-site figures that another project published for its own tool, and ours."""
    arms = {row.arm: row for row in results.pooled()}
    lines = [["MRR", f"{facts['mrr']:.2f}", number(arms[OURS]["mrr"], 2)]]
    for arm, found in ((name, k) for name, k in facts["found"].items() if name in arms):
        by = "" if arm == OURS else f" by `{arm}`"
        lines.append(
            [f"{name_of('found').capitalize()}{by}", f"{found}/{facts['n']}", cell(arms[arm]["found"])]
        )
    for arm, (low, high) in ((name, each) for name, each in facts["fewer_tokens"].items() if name in arms):
        tokens = [
            {row.arm: row["tokens"] for row in results.pooled(corpus=each.name)} for each in results.corpora
        ]
        ratios = [each[arm] / each[OURS] for each in tokens]
        measured = f"{min(ratios):,.0f}–{max(ratios):,.0f}×"
        lines.append([f"Fewer tokens than `{arm}`, by repository", f"{low}–{high}×", measured])
    return grid(["", "Published for PyPI's `neuralmind`", "Measured for this project"], lines)


def issues_lost(records: Sequence[Record]) -> str:
    def higher(ours: Record) -> str:
        ahead = [
            row
            for row in where(records, id=ours["id"])
            if 0 < (row["file_rank"] or 0) < (ours["file_rank"] or 1e9)
        ]
        return ", ".join(f"{row['arm']} ({row['file_rank']})" for row in ahead) or ABSENT

    lost = [row for row in where(records, arm=OURS) if row["file_rank"] != row["files"]]
    columns = {"Issue": "id", "Gold": "gold", "Our rank": "file_rank", "Our first file": "first"}
    return table(lost, {**columns, "Ranked higher by": higher}, "There is none.")


def _amount(value: float, measure: str = "") -> str:
    if measure in ("memory", "resident"):
        return f"{value:,.0f} MB"
    return f"{1000 * value:,.0f} ms" if value < 1 else f"{value:,.{2 if value < 10 else 1}f} s"


def _timing(side: Record | None, measure: str) -> str:
    if not side:
        return ABSENT
    spread = f"{_amount(side['low'], measure)} to {_amount(side['high'], measure)}; " if side["n"] > 1 else ""
    answered = f"; answered {side['answered']} of {side['asked']}" if side["answered"] < side["asked"] else ""
    return f"{_amount(side['median'], measure)} ({spread}n = {side['n']}{answered})"


def _timing_cells(row: Row, target: float | None, *, at_most: bool) -> list[str]:
    measure, ratio, bounds = row["measure"], row["ratio"], row.get("interval")
    times = "no answer" if ratio is None else f"{ratio:.{2 if ratio < 10 else 1}f}×"
    times += f" ({bounds['low']:.2f} to {bounds['high']:.2f})" if bounds else ""
    verdict = ABSENT
    if target:
        verdict = f"{target}×: {met(bool(ratio) and (ratio <= target if at_most else ratio >= target))}"
        if row["base"] and row["base"]["n"] == 1:
            verdict += ", by one timing"
        elif bounds and bounds["low"] < target < bounds["high"]:
            verdict += ", within the noise"
    return [TIMINGS[measure], _timing(row["base"], measure), _timing(row["other"], measure), times, verdict]


def timings(
    rows: Sequence[Row], headers: Sequence[str], targets: Mapping[str, float], most: float | None = None
) -> str:
    """`targets` has the least ratio for each measure. With `most`, it has the greatest, and that is the default."""
    return grid(
        ["Measure", *headers],
        (
            _timing_cells(row, targets.get(measure, most), at_most=bool(most))
            for measure in TIMINGS
            for row in where(rows, measure=measure)
        ),
    )


def interface_timings(rows: Sequence[Row]) -> str:
    def figure(key: str, measure: str = "") -> Callable[[Row], str]:
        def shown(row: Row) -> str:
            if (value := row.get(key)) is None:
                return ABSENT
            return _amount(median(value) if isinstance(value, list) else value, measure)

        return shown

    columns = {"As a command": figure("command"), "Its memory": figure("command_mb", "memory")}
    columns |= {"A server's first call": figure("cold"), "Its later calls": figure("warm")}
    return table(rows, {"What": "name", **columns, "The server's memory": figure("server_mb", "memory")})


def commit_costs(rows: Sequence[Row], target: int) -> str:
    work = {"index": "Index it", "index_and_ask": "Index it, and ask it a new question"}
    return grid(
        ["Work for each commit", "The first", "All", "Ratio", "Target"],
        (
            [work[row["measure"]], _amount(row["one"]), _amount(row["all"]), f"{row['ratio']:.1f}×"]
            + [f"{target}×: {met(row['ratio'] <= target)}"]
            for row in rows
        ),
    )


def agent_runs(results: Row) -> str:
    def cells(row: Row) -> list[str]:
        measure = row["measure"]
        name, digits = _OUTCOMES[measure]
        return [
            f"**{name}**" if row["primary"] else name,
            *(
                share(arm[measure]) if measure == "solved" else number(arm[measure], digits)
                for arm in results["arms"]
            ),
            interval(row["difference"], f"+,.{digits}f"),
            interval(row["change"], "+.1f", "%"),
            str(row["tasks"]),
            number(row["detectable"], digits),
            row["verdict"],
        ]

    sides = ["Measure", "Without", "With", "Difference", "Change"]
    return grid(
        [*sides, "Tasks", "Smallest detectable difference", "Verdict"], map(cells, results["comparisons"])
    )


def side_by_side(rows: Sequence[Row], key: str, lines: Mapping[str, str] | str) -> str:
    """A column for each row, headed by its `key`. `lines` has a column for each line, or names a mapping to list."""
    if isinstance(lines, str):
        cells = [[plain(name), *(cell(row[lines][name]) for row in rows)] for name in rows[0][lines]]
    else:
        cells = [[name, *(fill(row, column) for row in rows)] for name, column in lines.items()]
    return grid(["", *(plain(row[key]) for row in rows)], cells)


def endings(arms: Sequence[Row]) -> str:
    """How each arm's calls ended, as answers / verdicts."""
    ends = {f"`{name}`": f"{{answers.{name}}} / {{verdicts.{name}}}" for name in arms[0]["answers"]}
    return table(arms, {"Arm": "arm", **ends})


def drift(checks: Sequence[Row]) -> str:
    before, after = (lambda row, side=side: number(row[side], row["digits"]) for side in ("old", "new"))
    return table(checks, {"Check": "check", "Before": before, "After": after, "Holds": "holds:holds"})


def speed_ratios(results: Row) -> str:
    rows = [
        {"peer": results["peer"]} | dict(row)
        for row in results["against_peer"] + results.get("against_others", [])
    ]
    timed = [row for row in rows if row["measure"] in TIMINGS]
    return pivot(
        timed, {"Measure": lambda row: TIMINGS[row["measure"]]}, "{peer}, on {project}", "{ratio:.2f}×"
    )


def index(suites: Iterable[Published], link: Callable[[str], str]) -> str:
    return grid(
        ["Suite", "What it measures", "State", "Command"],
        (
            [f"[{each.entry.title}]({link(next(iter(each.entry.pages)))})", each.entry.about, each.state]
            + [f"`{each.refresh if each.stale else each.entry.command}`"]
            for each in suites
        ),
    )


def unfinished(row: Row) -> str:
    counts = dict(row["failed"]) | ({"undecided": row["undecided"]} if row["undecided"] else {})
    return "; ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items()) or ABSENT


def handed(record: Record) -> str:
    needed = f"{record['gold']}/{record['needed']}, " if record["needed"] else ""
    harmful = f"**{record['harmful']} harmful**, " if record["harmful"] else ""
    return f"{needed}{harmful}{record['handed_tokens']:,}"


def turns_missed(results: Row, level: int | str) -> str:
    at, arms = results["levels"].index(level), ("ours", "bm25", "vectors")
    return grid(
        ["Question", *arms],
        (
            [plain(record["question"]), *(cell(record["first"][arm][at] or None) for arm in arms)]
            for record in results["records"]
            if not 0 < record["first"]["ours"][at] <= 5
        ),
    )
