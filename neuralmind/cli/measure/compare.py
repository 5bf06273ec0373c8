"""neuralmind compare"""

import argparse
from pathlib import Path

from neuralmind.benchmark.config.manifests import DECIDING, Drift, KeepRule
from neuralmind.benchmark.config.validation import read
from neuralmind.benchmark.files import write_file
from neuralmind.benchmark.measures.comparison import compare_files, paired, read_outcomes
from neuralmind.benchmark.report.comparing import comparison_page
from neuralmind.benchmark.report.pages import environment, render
from neuralmind.benchmark.results import untyped
from neuralmind.cli.common import add_json_flag, print_json, warn
from neuralmind.errors import InputError
from neuralmind.resources import project_dir


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="a results.json, or what `eval --json` printed")
    parser.add_argument("new", type=Path, metavar="NEW", help="the same, after the change")
    parser.add_argument(
        "--measure",
        choices=DECIDING,
        help="the measure that decides (default: mrr)",
    )
    parser.add_argument(
        "--split", choices=["dev", "test", "all"], default="all", help="the verdict's questions"
    )
    parser.add_argument("--check", action="store_true", help="exit 1 if the drift gate fails")
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="also write a page of every question won or lost"
    )
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    project = project_dir()
    rule = read(project / "manifests" / "keep_rule.yaml", KeepRule)
    limits = read(project / "manifests" / "drift.yaml", Drift)
    old, new = read_outcomes(args.old), read_outcomes(args.new)
    result = compare_files(old, new, rule, limits, args.split, args.measure or "")
    pages = environment(project / "workflow" / "templates")
    if args.html:
        if args.html.is_dir() or args.html.resolve() in (args.old.resolve(), args.new.resolve()):
            raise InputError(f"--html {args.html}: that is a folder, or one of the results. Name a new file.")
        near = [args.new.parent, args.old.parent, Path()]
        write_file(
            args.html, comparison_page(pages, args.old, args.new, result, paired(old, new, args.split), near)
        )
    if args.json:
        print_json(untyped(result))
    else:
        print(render(pages, "compare.md.j2", old=args.old, new=args.new, result=result), end="")
    failed = [check.check for check in result.gate.checks if args.check and not check.holds]
    warn(*(f"the drift gate fails on: {check}" for check in failed))
    return 1 if failed else 0
