"""Recall against the number of distractors."""

from collections.abc import Mapping

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from neuralmind.benchmark.report.plots import COLOURS, OURS
from neuralmind.benchmark.report.rendering import Suite, where


def recall_against_distractors(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    assert suite.results
    results = suite.results
    axes = figure.add_axes((0.09, 0.13, 0.68, 0.78))
    # The arms with a part switched off are in the tables.
    for number, arm in enumerate(arm for arm in results["arms"] if not arm.startswith("no-")):
        counts = [row["r5"] for row in where(results["summaries"], arm=arm)]
        colour, steps = COLOURS[(number - 1) % len(COLOURS)] if number else OURS, range(len(counts))
        axes.plot(
            steps,
            [count["k"] / count["n"] for count in counts],
            label=arm,
            color=colour,
            linewidth=1.3 if number else 3,
            marker="os^v"[number % 4],
            markersize=4.5,
            zorder=2 if number else 3,
        )
        low, high = ([count[end] for count in counts] for end in ("low", "high"))
        axes.fill_between(steps, low, high, color=colour, alpha=0.12, linewidth=0)
    axes.set_xticks(range(len(results["levels"])), [str(level) for level in results["levels"]])
    axes.set(
        ylim=(-0.03, 1.03), xlabel="turns added from other conversations", ylabel="R@5, with 95% intervals"
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_title(f"{suite.entry['title']}, {results['summaries'][0]['r5']['n']:,} questions", loc="left")
    axes.legend(loc="center left", bbox_to_anchor=(1.01, 0.5))
