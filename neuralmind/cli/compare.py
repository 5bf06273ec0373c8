"""neuralmind compare"""

import argparse
from pathlib import Path

from neuralmind.benchmark.config.manifests import DECIDING, read_limits, read_rule
from neuralmind.benchmark.measures.comparison import compare_files
from neuralmind.benchmark.measures.outcomes import read_outcomes
from neuralmind.benchmark.report.rendering import environment, render
from neuralmind.cli.common import add_json_flag, print_json, warn
from neuralmind.resources import project_dir


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="a results.json, or what `eval --json` printed")
    parser.add_argument("new", type=Path, metavar="NEW", help="the same, after the change")
    parser.add_argument("--measure", choices=DECIDING, help="what decides (default: the keep rule's, hit@5)")
    parser.add_argument(
        "--split", choices=["dev", "test", "all"], default="all", help="the verdict's questions"
    )
    parser.add_argument("--check", action="store_true", help="exit 1 if the drift gate fails")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    project = project_dir()
    rule = read_rule(project / "manifests" / "keep_rule.yaml", args.measure)
    limits = read_limits(project / "manifests" / "drift.yaml")
    result = compare_files(read_outcomes(args.old), read_outcomes(args.new), rule, limits, args.split)
    if args.json:
        print_json(result)
    else:
        pages = environment(project / "workflow" / "templates")
        print(render(pages, "compare.md.j2", old=args.old, new=args.new, result=result), end="")
    failed = [check["check"] for check in result["gate"]["checks"] if args.check and not check["holds"]]
    warn(*(f"the drift gate fails on: {check}" for check in failed))
    return 1 if failed else 0
