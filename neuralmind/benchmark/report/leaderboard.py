"""The tables that rank every tool on whole applications. Templates know this module as `board`."""

from collections.abc import Iterator, Mapping, Sequence

from neuralmind.benchmark.report import retrieval_tables as show
from neuralmind.benchmark.report.formats import ABSENT, number, plain, rate, share, standing
from neuralmind.benchmark.report.site import Published
from neuralmind.benchmark.report.tables import grid, table, where
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.schemas import POOLED, AppsResults, Arm, RetrievalResults

AGENT = "grep-agent"
OWN, REPACKED, UNBOUNDED = "own", "repacked", "unbounded"


def league(arm: Arm) -> str:
    """Arms are ranked apart if they borrow our packer, or are not held to the budget."""
    if arm.role == "ceiling":
        return ""
    return (
        UNBOUNDED
        if not arm.budgeted
        else REPACKED
        if arm.packer == "ours" and arm.ranker != arm.name
        else OWN
    )


def ranked(results: RetrievalResults, which: str) -> list[Row]:
    """The pooled summaries of one league, by key lines shown and then by MRR."""
    arms = {arm.name for arm in results.arms if league(arm) == which}
    rows: list[Row] = [row for row in results.pooled() if row.arm in arms]
    return sorted(rows, key=lambda row: [-(show.value_of(row, name) or 0) for name in ("key_shown", "mrr")])


def _first_answer(results: AppsResults, name: str) -> str:
    """In seconds, and over ours if both were timed on one kind of machine."""
    ranker = next(arm.ranker or arm.name for arm in results.arms if arm.name == name)
    times = {row["arm"]: row for row in results.timed_records if "error" not in row}
    if ranker not in times:
        return ABSENT
    own, ours = times[ranker], times.get(results.reference)
    if ours and ours["machine"] == own["machine"]:
        return f"{own['seconds']:,.1f} s ({own['seconds'] / ours['seconds']:,.1f}×)"
    return f"{own['seconds']:,.1f} s, on another machine"


def standings(results: AppsResults, which: str) -> str:
    def label(row: Row) -> str:
        name = show.labelled(row, "arm")
        return f"**{name}** (ours)" if row["arm"] == results.reference else name

    def in_group(row: Row, group: str) -> str:
        return next(
            (rate(each["key_shown"]) for each in where(results.by_group, arm=row["arm"], group=group)), ABSENT
        )

    tests = {row["arm"]: standing(row["key_shown"]) for row in results.comparisons if row["key_shown"]}
    groups = [group for group in results.groups if where(results.by_group, group=group)]
    timed = ["Index time"] if results.timed_records else []
    return grid(
        [
            "",
            "Arm",
            "Key lines shown",
            *map(str.capitalize, groups),
            "MRR",
            "Tokens",
            *timed,
            f"`{results.tested}` is",
        ],
        (
            [
                str(place),
                label(row),
                rate(row["key_shown"]),
                *(in_group(row, group) for group in groups),
                show.mrr(row),
                number(row["tokens"]),
                *(_first_answer(results, row["arm"]) for _ in timed),
                tests.get(row["arm"], ABSENT),
            ]
            for place, row in enumerate(ranked(results, which), 1)
        ),
    )


def best_rival(results: RetrievalResults) -> str:
    """Of the other arms that keep to the budget with a window of their own."""
    return next((row["arm"] for row in ranked(results, OWN) if row["arm"] != results.reference), "")


def beside_the_agent(results: AppsResults) -> str:
    rows = []
    for group in (POOLED, *results.groups):
        found = where(results.agent_summaries, group=group)
        rows += [
            row.given() | {"form": "its own"}
            for arm in results.agents
            for row in where(found, arm=arm.name)[:1]
        ]
        rows += [row.given() for row in where(found, arm=results.reference)]
        rows += [row.given() for row in where(found, arm=best_rival(results.asked_with_terms()))[:1]]
    columns = {"Questions": "group:slice", "Arm": "arm", "Wording": "form", "All key lines seen": "key_shown"}
    return table(
        rows, {**columns, "Share of them seen": "key_share:.0%", "Calls": "calls:.1f", "Tokens": "tokens"}
    )


def _headline(suite: Published, results: AppsResults) -> Iterator[list[str]]:
    kind = "`test`" if results.split == "test" else "**`dev`**"
    size = f"{len(results.questions)} on {len(results.corpora)} {kind} applications"
    first = f"[{size}]({next(iter(suite.entry.pages))}){suite.mark}, with terms"
    guessed, groups = results.asked_with_terms(), results.groups if results.agents else {}
    lines = [(first, guessed, POOLED), *((f"… {group}", guessed, group) for group in groups)]
    for name, form, group in [*lines, *([("… all, without terms", results, POOLED)] if groups else [])]:
        rows: Sequence[Row] = form.pooled() if group == POOLED else where(form.by_group, group=group)
        others = {row["arm"] for row in ranked(form, OWN)} - {results.reference}
        best = sorted((row for row in rows if row["arm"] in others), key=lambda row: -row["key_shown"].k)[:1]
        agent = where(results.agent_summaries, arm=AGENT, group=group)[:1]
        yield [
            name,
            *(
                f"{rate(row['key_shown'])} in {number(row['tokens'])}"
                for row in where(rows, arm=results.reference)
            ),
            next(
                (f"{share(r['key_shown'])} in {number(r['tokens'])}, {plain(r['arm'])}" for r in best), ABSENT
            ),
            next(
                (f"{rate(r['key_shown'])} in {number(r['tokens'])}, {r['calls']:.1f} calls" for r in agent),
                ABSENT,
            ),
            suite.made_by if name == first else "",
        ]


def headline(suites: Sequence[Published]) -> str:
    """The README's figures: the share of questions with all their key lines shown, in so many tokens."""
    return grid(
        ["Questions", "Ours, in one call", "The best rival, in one call", "A model with grep", "Made by"],
        (
            line
            for suite in suites
            if isinstance(suite.results, AppsResults)
            for line in _headline(suite, suite.results)
        ),
    )


def held_out_runs(runs: Sequence[Row]) -> str:
    def scores(row: Row) -> str:
        """Shares keep the ledger's four places, since rounding them again could differ from a suite's page."""
        found: Mapping[str, float] = row["scores"]
        return "; ".join(
            f"{plain(name)} {value:{',.0f' if value > 1 else '.4f'}}" for name, value in found.items()
        )

    return table(
        runs, {"Ranker": "ranker", "Suite": "suite", "Arm": "arm", "Scores": scores}, "There is none yet."
    )
