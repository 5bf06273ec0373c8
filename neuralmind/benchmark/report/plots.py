"""Plots as SVG whose bytes depend on the results alone."""

import io
from collections.abc import Callable, Mapping

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import grouped
from neuralmind.benchmark.report.rendering import Suite, by_ranker, rivals, summaries, value_of

Plot = Callable[[Figure, Suite, Mapping[str, Suite]], None]

# Okabe and Ito's colours, which readers with any kind of colour vision can tell apart.
OURS = "#D55E00"
COLOURS = ["#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]
_MARKERS = "os^v"  # and so at most four series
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


def _bounds(row: Json, measure: str) -> tuple[float, float, float]:
    """A figure, and the ends of its 95% interval."""
    value = value_of(row, measure) or 0.0
    estimate = row.get("mrr_interval") if measure == "mrr" else row[measure]
    return (value, estimate["low"], estimate["high"]) if estimate else (value, value, value)


def _against_tokens(figure: Figure, suite: Suite, measure: str, name: str) -> None:
    """Ours, and the best arm of each of the best other rankers, at each budget."""
    results = suite.results or {}
    # Fixed margins: a computed layout would depend on the fonts' metrics.
    axes = figure.add_axes((0.09, 0.13, 0.66, 0.78))
    rankers = {arm["name"]: arm.get("ranker", arm["name"]) for arm in results["arms"]}
    curves = grouped([point for point in results["curves"] if point.get(measure)], "arm")
    best: dict[str, str] = {}
    for row in rivals(summaries(results), results, measure):
        if row["arm"] in curves:
            best.setdefault(rankers[row["arm"]], row["arm"])
    if results["reference"] not in curves:
        axes.set_title(f"Not measured: no question can be scored on {name}", loc="left")
        return
    for arm, colour, marker in zip(
        [results["reference"], *best.values()], [OURS, *COLOURS], _MARKERS, strict=False
    ):
        tokens, ours = [max(1, point["tokens"]) for point in curves[arm]], colour == OURS
        values, lows, highs = zip(*(_bounds(point, measure) for point in curves[arm]), strict=True)
        axes.fill_between(tokens, lows, highs, color=colour, alpha=0.2 if ours else 0.08, linewidth=0)
        style: Json = {"linewidth": 3 if ours else 1.3, "marker": marker, "markersize": 5, "zorder": 3 + ours}
        axes.plot(tokens, values, label=f"{arm} (ours)" if ours else arm, color=colour, **style)
    axes.set(xlim=(0, None), ylim=(0, 1), xlabel="mean tokens sent (o200k_base)", ylabel=name)
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    count = curves[results["reference"]][0][measure]["n"]
    axes.set_title(
        f"{name.capitalize()} at each budget, on {count} questions, with 95% intervals", loc="left"
    )
    axes.legend(loc="center left", bbox_to_anchor=(1.01, 0.5))


def shown_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    _against_tokens(figure, suite, "shown", "answer shown")


def key_lines_against_tokens(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    _against_tokens(figure, suite, "key_shown", _key_lines(suite))


def _key_lines(suite: Suite) -> str:
    kinds = {question["kind"] for question in (suite.results or {})["questions"]}
    return "fix lines shown" if kinds <= {"issue", "fix"} else "key lines shown"


def rankers_and_packers(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    """A row for each ranker: a full mark under our packer, and a hollow one under the plain."""
    results = suite.results or {}
    rankers = by_ranker(results)
    figure.set_figheight(height := 1.5 + 0.5 * len(rankers))
    for left, measure, name in ((0.19, "mrr", "MRR"), (0.61, "key_shown", _key_lines(suite))):
        axes = figure.add_axes((left, 0.75 / height, 0.36, 1 - 1.15 / height))
        for place, (ranker, rows) in enumerate(rankers.items()):
            colour = OURS if ranker == results["reference"] else COLOURS[0]
            for packer, shift, face in (("ours", -0.14, colour), ("plain", 0.14, "white")):
                if rows.get(packer, {}).get(measure) is not None:
                    value, low, high = _bounds(rows[packer], measure)
                    axes.plot([low, high], [place + shift] * 2, color=colour)
                    axes.plot(value, place + shift, "o", color=colour, markerfacecolor=face)
        labels = [f"{each} (ours)" if each == results["reference"] else each for each in rankers]
        axes.set_yticks(range(len(rankers)), labels if measure == "mrr" else [""] * len(labels))
        axes.set(xlim=(0, 1), ylim=(len(rankers) - 0.5, -0.5))
        axes.set_title(name, loc="left")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    count = summaries(results, arm=results["reference"])[0]["n"]
    figure.text(
        0.19,
        0.15 / height,
        f"● our packer, ○ the plain packer. Lines are 95% intervals, on {count} questions.",
    )
