"""The tables of one verdict of the keep rule. Templates know this module as `verdicts`."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.report.formats import NAMES, interval, name_of, number, p_value, plain, rate
from neuralmind.benchmark.report.tables import cell, grid
from neuralmind.benchmark.schemas import Change, Evidence, Guard, JudgedConfig, Verdict


def word(verdict: Verdict) -> str:
    return "**keep**" if verdict.word == "keep" else verdict.word


def in_a_line(verdict: Verdict) -> str:
    found = verdict.evidence
    assert found
    figures = f"{name_of(found.measure)} {found.gain:+.3f}, p {found.p_holm:.2g}, could detect {found.detectable:.3f}"
    if shown := verdict.measures["key_shown"]:
        figures += f"; key lines won {shown.wins}, lost {shown.losses}"
    return f"{verdict.word}, as {found.why} ({figures})"


def _guard(guard: Guard) -> list[str]:
    value = guard.value or 0
    rule, measured = {
        "key_shown": ("Key lines shown fall by {:.0%} or less", f"{100 * value:+.1f} points"),
        "tokens": ("Tokens grow by {:.0%} or less", f"{value:+.1%}"),
        "worst_loss": ("No repository loses more than {:g} questions, net", f"{value:g}"),
        "recall": ("Gold-file recall falls by {:.0%} or less", f"{100 * value:+.1f} points"),
    }[guard.guard]
    # Results of an earlier release don't state a guard's limit.
    rule = f"The guard on {name_of(guard.guard)}" if guard.limit is None else rule.format(guard.limit)
    if guard.holds is None:
        return [rule, "no question has any on both sides", "not checked"]
    return [rule, measured, cell(guard.holds, "holds")]


def evidence(found: Evidence) -> str:
    alpha = found.alpha or 0.05
    uncorrected = f" ({p_value(found.p)} before correction)" if found.p != found.p_holm else ""
    gain = [
        f"{name_of(found.measure)} rises, with a one-sided p below {alpha:g}",
        f"{found.gain:+.3f}, p {p_value(found.p_holm)}{uncorrected}",
        cell(found.p_holm < alpha, "holds"),
    ]
    return grid(["The rule", "Measured", "Holds"], [gain, *map(_guard, found.guards)])


def changes(verdict: Verdict) -> Iterator[list[str]]:
    """Each measure before and after. The cells are plain text, as the HTML page shows them too."""
    old, new = verdict.old, verdict.new
    for name in filter(verdict.get, ("mrr", "symbol_mrr")):
        yield [name_of(name), number(old[name], 3), number(new[name], 3), interval(verdict[name])]
    for name, test in verdict.measures.items():
        if test and name != "mrr":
            change = f"won {test.wins}, lost {test.losses}, McNemar p {p_value(test.p)}"
            yield [name_of(name), rate(old[name]), rate(new[name]), change]
    growth = (new["tokens"] - old["tokens"]) / old["tokens"] if old["tokens"] else None
    yield ["tokens", number(old["tokens"]), number(new["tokens"]), cell(growth, "+.1%")]


def measures(verdict: Verdict) -> str:
    return grid(["Measure", "Before", "After", "Change"], changes(verdict))


def _named(questions: Sequence[Change], count: int = 0) -> str:
    names = [
        ("" if each.id.startswith(each.corpus) else f"{plain(each.corpus)} ") + plain(each.id, 100)
        for each in questions
    ]
    return "; ".join(names + ([f"{count - len(names)} private"] if count > len(names) else []))


def questions(verdict: Verdict) -> str:
    """A list of the questions that were lost and won, on each measure."""
    lines = []
    for side, count in (("lost", verdict.losses), ("won", verdict.wins)):
        if count:
            lines.append(
                f"- {side.capitalize()}: {_named(verdict[side], count)} (on {name_of(verdict.counted)})"
            )
        for measure in NAMES:
            if measure != verdict.counted and (
                moved := [each for each in verdict.changes if measure in each[side]]
            ):
                lines.append(f"- {side.capitalize()} on {name_of(measure)}: {_named(moved)}")
    return "\n".join(lines)


def _config(config: JudgedConfig) -> list[str]:
    if not (verdict := config.verdict):
        return [plain(config.name), "not applicable", *[""] * 7]
    found, tests = verdict.evidence or verdict, map(verdict.measures.get, ("key_shown", "hit@5", "hit@1"))
    return [
        plain(config.name),
        word(verdict),
        interval(verdict.mrr),
        p_value(found.p_holm),
        number(found.get("detectable"), 3),
        *(f"+{test.wins} −{test.losses}" if test else cell(None) for test in tests),
        list(changes(verdict))[-1][-1],
    ]


def configs(tried: Sequence[JudgedConfig]) -> str:
    measured = [
        "MRR change (95% interval)",
        "p",
        "Could detect",
        "Key lines shown",
        "hit@5",
        "hit@1",
        "Tokens",
    ]
    return grid(["Config", "Verdict", *measured], map(_config, tried))
