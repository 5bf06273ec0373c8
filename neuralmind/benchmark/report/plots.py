"""Plots as SVG whose bytes depend on the results alone."""

import io
from collections.abc import Callable, Mapping

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, PercentFormatter, StrMethodFormatter

from neuralmind.benchmark.report.rendering import Suite, headline

Plot = Callable[[Figure, Suite, Mapping[str, Suite]], None]

# Okabe and Ito's colours, which readers with any kind of colour vision can tell apart.
OURS = "#D55E00"
COLOURS = ["#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]
_MARKERS = "os^vDP*Xph<>"
_STYLE = {
    "svg.hashsalt": "neuralmind",
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
}


def draw(plot: Plot, suite: Suite, suites: Mapping[str, Suite], form: str = "svg") -> bytes:
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)  # type: ignore[arg-type]
        figure = Figure(figsize=(8.4, 4.4))
        plot(figure, suite, suites)
        image = io.BytesIO()
        figure.savefig(
            image, format=form, metadata={"Date": None, "Creator": None} if form == "svg" else None
        )
    return image.getvalue()


def shown_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    """A line for each arm that takes a budget, and a point for each that doesn't."""
    alone = Suite(suite.name, suite.entry | {"headline": True}, suite.results)
    rows = [row for row in headline(suites if suite.entry.get("headline") else {"": alone}) if row["shown"]]
    # Fixed margins: a computed layout would depend on the fonts' metrics.
    axes = figure.add_axes((0.09, 0.13, 0.63, 0.78))
    for number, row in enumerate(rows):
        points = row["curve"] or [row]
        bound = row["role"] in ("floor", "ceiling")
        axes.plot(
            [max(1, point["tokens"]) for point in points],
            [point["shown"]["k"] / point["shown"]["n"] for point in points],
            label=row["arm"] + (" (stale)" if row["mark"] else ""),
            color=OURS if row["role"] == "ours" else "#888888" if bound else COLOURS[number % len(COLOURS)],
            linestyle="none" if len(points) == 1 else ":" if bound else "-",
            linewidth=2.6 if row["role"] == "ours" else 1.3,
            marker=_MARKERS[number % len(_MARKERS)],
            markersize=7 if len(points) == 1 else 4.5,
        )
    axes.set(xscale="log", ylim=(-0.03, 1.03), xlabel="mean tokens sent (o200k_base)", ylabel="answer shown")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    if rows:
        axes.set_title(f"Answer shown against tokens, on {rows[0]['shown']['n']} questions", loc="left")
        axes.legend(loc="center left", bbox_to_anchor=(1.01, 0.5))
    else:
        axes.set_title("Not measured: no question has a gold symbol", loc="left")
