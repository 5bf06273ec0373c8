"""A point for each arm: what it gets right, against what it costs."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, PercentFormatter, StrMethodFormatter

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.report.plots import COLOURS, OURS
from neuralmind.benchmark.report.rendering import Suite

_SHIPPED = ("startup", "queried", "recall")
_MARKERS = "os^vDP*Xph<>dH"


def passes_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    assert suite.results
    axes = _points(figure, suite.results["arms"], "passes")
    axes.set(xlabel="median tokens that the task took", ylabel="runs passed, with 95% intervals")
    provisional = " (provisional)" * suite.results["agreement"]["provisional"]
    axes.set_title(f"Passes against tokens, over all scenarios{provisional}", loc="left")


def gold_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    assert suite.results
    axes = _points(figure, suite.results["arms"], "gold")
    axes.set(
        xlabel="mean tokens handed over (o200k_base)",
        ylabel="needed memories, with 95% intervals",
    )
    axes.set_title("What each arm hands over, with no model", loc="left")


def _points(figure: Figure, arms: Sequence[Json], measure: str) -> Axes:
    axes = figure.add_axes((0.09, 0.13, 0.68, 0.78))
    drawn = [arm for arm in arms if arm["tokens"] is not None and arm[measure]["n"]]
    for number, arm in enumerate(drawn):
        count, tokens = arm[measure], max(1, arm["tokens"])
        colour = OURS if arm["name"] in _SHIPPED else COLOURS[number % len(COLOURS)]
        axes.plot([tokens] * 2, [count["low"], count["high"]], color=colour, linewidth=0.8, alpha=0.5)
        axes.plot(
            tokens, count["k"] / count["n"], _MARKERS[number % len(_MARKERS)], color=colour, label=arm["name"]
        )
    axes.set(xscale="log", ylim=(-0.03, 1.03), xlim=None if drawn else (1, 10))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    if drawn:
        axes.legend(loc="center left", bbox_to_anchor=(1.01, 0.5))
    return axes
