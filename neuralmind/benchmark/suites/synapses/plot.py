"""The plot of the `synapses` suite."""

from collections.abc import Mapping

from matplotlib.figure import Figure

from neuralmind.benchmark.report.plots import OURS
from neuralmind.benchmark.report.rendering import Suite


def lift_against_history(figure: Figure, suite: Suite, suites: Mapping[str, Suite]) -> None:
    stages = suite.results["stages"] if suite.results else []
    lifts = [stage["mrr"] for stage in stages]
    axes = figure.add_axes((0.11, 0.19, 0.85, 0.72))
    axes.axhline(0, color="#888888", linewidth=1)
    axes.errorbar(
        range(len(stages)),
        [lift["value"] for lift in lifts],
        [[lift["value"] - lift["low"] for lift in lifts], [lift["high"] - lift["value"] for lift in lifts]],
        color=OURS,
        marker="o",
        capsize=4,
    )
    axes.set_xticks(range(len(stages)), [f"{s['from']}–{s['to']}\nn = {s['n']}" for s in stages])
    axes.set(xlabel="earlier fixes in the same repository", ylabel="MRR with synapses, less MRR without")
    axes.set_title("Lift as history grows, with 95% intervals", loc="left")
