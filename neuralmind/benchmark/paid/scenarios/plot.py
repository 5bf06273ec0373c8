"""A row for each arm: what it gets right, beside what it costs."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.report.plots import COLOURS, OURS
from neuralmind.benchmark.report.rendering import Suite, number

_SHIPPED = ("startup", "queried", "recall")


def passes_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    assert suite.results
    axes = _points(figure, suite.results["arms"], "passes")
    axes.set(xlabel="runs passed, with 95% intervals", ylabel="median tokens that the task took")
    provisional = " (provisional)" * suite.results["agreement"]["provisional"]
    axes.set_title(f"Passes, over all scenarios{provisional}", loc="left")


def gold_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    assert suite.results
    axes = _points(figure, suite.results["arms"], "gold")
    axes.set(
        ylabel="mean tokens handed over (o200k_base)",
        xlabel="needed memories, with 95% intervals",
    )
    axes.set_title("What each arm hands over, with no model", loc="left")


def _points(figure: Figure, arms: Sequence[Json], measure: str) -> Axes:
    axes = figure.add_axes((0.3, 0.13, 0.66, 0.78))
    drawn = sorted((arm for arm in arms if arm[measure]["n"]), key=lambda arm: arm["tokens"] or 0)
    for place, arm in enumerate(drawn):
        count, colour = arm[measure], OURS if arm["name"] in _SHIPPED else COLOURS[0]
        axes.plot([count["low"], count["high"]], [place] * 2, color=colour)
        axes.plot(count["k"] / count["n"], place, "o", color=colour)
    names = [
        f"{arm['name']}{' (ours)' * (arm['name'] in _SHIPPED)}: {number(arm['tokens'])}" for arm in drawn
    ]
    axes.set_yticks(range(len(drawn)), names)
    axes.set(xlim=(-0.03, 1.03), ylim=(len(drawn), -1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return axes
