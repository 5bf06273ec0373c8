"""neuralmind benchmark"""

import argparse
from pathlib import Path

from neuralmind.benchmark.datasets.local import covered, hidden_among, question_file
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.launch import own_benchmark_folder, run_pipeline
from neuralmind.benchmark.measures.comparison import read_outcomes
from neuralmind.benchmark.report.exports import contribution, export
from neuralmind.benchmark.report.formats import number, rate
from neuralmind.benchmark.schemas import RetrievalResults
from neuralmind.benchmark.suites.own.evaluation import Checkout, cases_in
from neuralmind.cli.common import find_root, warn
from neuralmind.cli.measure import judging
from neuralmind.errors import InputError
from neuralmind.util.git import git, records

# The options that the pages repeat in their command. Paths are left out, as pages get passed around.
_REPEATED = ("from_history", "backends", "repos", "configs")


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 up, not {text!r}")
    return int(text)


def add_question_flags(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--questions", type=Path, metavar="FILE", help="default: .neuralmind.eval.yaml in the root"
    )
    source.add_argument(
        "--from-history", type=whole_number, metavar="N", help="ask the newest N bug fixes instead"
    )


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", metavar="PATH", help="the repository (default: here)")
    add_question_flags(parser)
    parser.add_argument("--public", action="store_true", help="run the project's own benchmark instead")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: .neuralmind/benchmark in the root")
    parser.add_argument("--backends", metavar="A,B", help="only these, beside ours")
    parser.add_argument("--repos", metavar="A,B", help="with --public: only these repositories")
    parser.add_argument("--configs", metavar="A,B", help="also give the keep rule's verdict on these configs")
    parser.add_argument(
        "--cores", type=whole_number, default=1, metavar="N", help="jobs at a time (default: 1)"
    )
    parser.add_argument("--export", type=Path, metavar="DIR", help="write TREC run and qrels files, and CSV")
    parser.add_argument(
        "--contribute", action="store_true", help="write an aggregate-only file; nothing is sent"
    )
    parser.add_argument(
        "--show-hidden",
        action="store_true",
        help="with --from-history: run though that reads files hidden from agents",
    )
    judging.configure(parser)


def _check_nothing_hidden(root: Path) -> None:
    """Refuse a history that holds hidden files. Backends read whole commits, and their windows may go to a judge."""
    changed = git(
        root,
        "log",
        "--all",
        "-z",
        "--name-only",
        "--no-renames",
        "--no-show-signature",
        "--format=",
        fetch=True,
    )
    if hidden := hidden_among(root, sorted({*filter(None, records(changed))})):
        raise InputError(
            f"The history holds {len(hidden):,} of the files that are hidden from agents, such as {min(hidden)}, and "
            "the backends would read them. Use `neuralmind eval --from-history`, or add --show-hidden."
        )


def _own_options(args: argparse.Namespace, root: Path) -> Json:
    if args.repos:
        raise InputError("--repos chooses among the public repositories. Add --public, or leave it out.")
    if args.from_history:
        if not args.show_hidden and (root / ".git").exists():
            _check_nothing_hidden(root)
        return {"repo": str(root), "from_history": args.from_history}
    if args.show_hidden:
        raise InputError(
            "--show-hidden applies to --from-history. The copy of the work tree has no hidden file."
        )
    file = question_file(root, args.questions)
    cases_in(file, Checkout(root, frozenset(covered(root))))
    return {"repo": str(root), "questions": str(file.resolve())}


def run(args: argparse.Namespace) -> int:
    options = {name: value for name in ("backends", "repos", "configs") if (value := getattr(args, name))}
    targets = ["all"] if args.public and not options else ["core", "ab"] if args.configs else ["core"]
    if args.public:
        if args.path or args.questions or args.from_history or not args.out:
            raise InputError("--public brings its own repositories and questions. Give it just --out DIR.")
        out = args.out.resolve()
    else:
        root = find_root(args.path or ".")
        options |= _own_options(args, root)
        out = (args.out or own_benchmark_folder(root, warn)).resolve()
    flags = [f"--{name.replace('_', '-')} {options[name]}" for name in _REPEATED if name in options]
    if judged := judging.options(args):
        targets.append("judged")
        flags.append("--judge")
    command = " ".join(["neuralmind benchmark", *(["--public --out DIR"] if args.public else []), *flags])
    run_pipeline(out, targets, options | judged | {"command": command}, args.cores)
    results = RetrievalResults.read(file := out / "bench" / "results.json")
    _print_summary(results)
    if args.judge and not args.dry_run:
        judging.print_summary(out)
    print(f"\nPages: {out / 'reports' / 'README.md'}")
    if args.export:
        export(read_outcomes(file), args.export)
    if args.contribute:
        contribution(results).write(out / "contribution.json")
        warn(f"Wrote {out / 'contribution.json'}: pooled figures only. Nothing was sent.")
    return 0


def _print_summary(results: RetrievalResults) -> None:
    print(f"{'arm':<20} {'MRR':<5} {'key lines shown':<24} {'hit@1':<24} {'tokens':>9}")
    for row in results.pooled():
        figures = f"{number(row['mrr'], 2):<5} {rate(row['key_shown']):<24} {rate(row['hit@1']):<24}"
        print(f"{row['arm']:<20} {figures} {number(row['tokens']):>9}")
