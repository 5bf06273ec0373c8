"""neuralmind eval"""

import argparse
from dataclasses import asdict
from pathlib import Path

from neuralmind.benchmark.datasets.local import question_file
from neuralmind.benchmark.files import Json, digest
from neuralmind.benchmark.measures.comparison import EVAL_SCHEMA, EVAL_VERSION, outcomes_of
from neuralmind.benchmark.measures.shelf import PROJECT
from neuralmind.benchmark.report.exports import export
from neuralmind.benchmark.report.formats import interval, number, rate, share
from neuralmind.benchmark.report.pages import environment, render
from neuralmind.benchmark.results import Row, dump_results, untyped
from neuralmind.benchmark.suites.own import evaluation
from neuralmind.benchmark.suites.own import log as eval_log
from neuralmind.benchmark.suites.own import synapses as synapse_eval
from neuralmind.cli.common import add_config_flag, add_json_flag, find_root, print_json, settings_from, warn
from neuralmind.cli.measure.benchmark import add_question_flags, whole_number
from neuralmind.errors import InputError
from neuralmind.resources import project_dir
from neuralmind.search.pipeline import DEFAULT_BUDGET
from neuralmind.search.settings import Settings
from neuralmind.util.encoding import one_line
from neuralmind.util.fs import own_folder, state_dir

_RATES = {"hit@1": "hit@1", "hit@5": "hit@5", "found": "all gold found", "shown": "answer shown"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="the repository (default: here)")
    add_question_flags(parser)
    parser.add_argument(
        "--budget", type=whole_number, default=DEFAULT_BUDGET, metavar="N", help="tokens a window"
    )
    parser.add_argument(
        "--split", choices=["dev", "test", "all"], default="all", help="ask only these questions"
    )
    add_config_flag(parser)
    add_json_flag(parser)
    parser.add_argument("--export", type=Path, metavar="DIR", help="write TREC run and qrels files, and CSV")
    parser.add_argument("--no-history", action="store_true", help="don't record this run")
    parser.add_argument("--report", action="store_true", help="print the recorded runs, and run nothing")
    parser.add_argument(
        "--synapse-ab",
        action="store_true",
        help="ask without and with synapses, and give the paired difference",
    )


def run(args: argparse.Namespace) -> int:
    root = find_root(args.path)
    if args.synapse_ab:
        return _synapse_ab(root, args)
    rows, warnings = ([], []) if args.no_history and not args.report else eval_log.read_rows(root)
    warn(*warnings)
    if args.report:
        if unsure := eval_log.recorded_elsewhere(root, rows):
            warn(
                f"{unsure:,} of these runs were not recorded here, or not by this release. Nothing vouches for them."
            )
        print_json({"runs": rows}) if args.json else _print_report(rows)
        return 0
    settings = settings_from(args)
    # Only what --json prints can be compared later, and so only its windows are worth keeping.
    shelf, baseline = _shelf(root) if args.json and not args.no_history else None, None
    if args.from_history:
        records, theirs = evaluation.from_history(
            root, args.from_history, settings, args.budget, args.split, shelf
        )
        baseline = evaluation.beside(records, theirs)
        if args.split == "all" and len(records) < args.from_history:
            warn(
                f"The history holds only {len(records)} usable bug fixes, of the {args.from_history} asked for."
            )
    else:
        records = evaluation.from_file(
            root, question_file(root, args.questions), settings, args.budget, args.split, shelf=shelf
        )
    row: Json = eval_log.current_commit(root) | {
        "config": args.config or "baseline",
        "settings": {
            key: value for key, value in asdict(settings).items() if value != getattr(Settings(), key)
        },
        "budget": args.budget,
        # Runs are comparable only where this is the same.
        "questions": digest([[record["q"], record["gold"]] for record in records])[:8],
        "summary": untyped(summary := evaluation.summary(records)),
    }
    results = {
        "schema": EVAL_SCHEMA,
        "version": EVAL_VERSION,
        **row,
        "baseline": baseline,
        "results": records,
    }
    if not args.no_history:
        try:
            eval_log.append_row(root, row)
        except OSError as error:
            warn(f"This run is not recorded: {error}")
    if args.export:
        export(outcomes_of(results, "eval"), args.export)
    print(dump_results(results), end="") if args.json else _print_results(summary, records, baseline)
    return 0


def _shelf(root: Path) -> Path | None:
    try:
        folder = own_folder(state_dir(root) / PROJECT.name)
    except OSError as error:
        warn(f"The windows are not kept for `compare --html`: {error}")
        return None
    return folder


def _synapse_ab(root: Path, args: argparse.Namespace) -> int:
    if args.report or args.export:
        raise InputError("--synapse-ab records and exports nothing. Leave out --report and --export.")
    how = settings_from(args), args.budget, args.split
    if args.from_history:
        result = synapse_eval.from_history(root, args.from_history, *how)
    else:
        result = synapse_eval.from_file(root, question_file(root, args.questions), *how)
    if args.json:
        print(result.dump(), end="")
    else:
        pages = environment(project_dir() / "workflow" / "templates")
        print(render(pages, "synapse_ab.md.j2", result=result), end="")
    return 0


def _miss(record: Json) -> str | None:
    if not record["gold"]:
        return None if record["abstained"] else "answered"
    if record["rank"] != 1:
        return f"rank {record['rank']}" if record["rank"] else "not found"
    shown = record["shown"] if record["key_shown"] is None else record["key_shown"]
    return "not shown" if shown is False else "no match" if record["abstained"] else None


def _figures(summary: Row, key_lines: str) -> dict[str, str]:
    lines = {}
    if summary["n"]:
        lines["MRR"] = interval(summary["mrr_interval"], ".2f")
        lines[key_lines] = (
            rate(summary["key_shown"]) if summary["key_shown"] else "not measured: no `key_lines`"
        )
        lines |= {name: rate(summary[key]) for key, name in _RATES.items() if summary[key]}
        lines.setdefault("answer shown", "not measured: no question has `symbols`")
        lines["tokens"] = interval(summary["tokens_interval"], ",.0f")
    if summary["abstained"]:
        lines["no good match"] = f"{rate(summary['abstained'])} of the unanswerable"
    return lines


def _print_results(summary: Row, records: list[Json], baseline: evaluation.Baseline | None) -> None:
    key_lines = "fix lines shown" if baseline else "key lines shown"
    theirs = _figures(baseline.summary, key_lines) if baseline else {}
    print(f"{len(records)} question{'s' * (len(records) != 1)}; intervals are 95%")
    if baseline:
        print(f"  {'':<15} {'neuralmind':<24} BM25 over source files")
    for name, value in _figures(summary, key_lines).items():
        print(f"  {name:<15} {value:<24} {theirs.get(name, '')}".rstrip())
    if baseline:
        print(f"  {'MRR gained':<15} {interval(baseline.gained['mrr'], '+.2f')}")
    if misses := [(miss, record) for record in records if (miss := _miss(record))]:
        print("\nMisses")
    for miss, record in misses:
        question = " ".join(record["q"].split())
        question = question if len(question) <= 80 else question[:79] + "…"
        print(one_line(f"  {miss:<10} {question}  [{', '.join(record['gold']) or 'unanswerable'}]"))


def _print_report(rows: list[Json]) -> None:
    if not rows:
        warn("No run is recorded yet. `neuralmind eval` records one.")
        return
    table = [["time", "commit", "config", "questions", "n", "hit@1", "hit@5", "MRR", "shown", "tokens"]]
    for row in rows:
        summary = Row(**row["summary"])
        commit = (row["commit"] or "none")[:8] + ("+" if row["dirty"] else "")
        changed = ",".join(f"{key}={value}" for key, value in row.get("settings", {}).items())
        config = row["config"] + (f" ({changed})" if changed else "")
        figures = [
            share(summary["hit@1"]),
            share(summary["hit@5"]),
            number(summary["mrr"], 2),
            share(summary["shown"]),
        ]
        table.append(
            [
                row["time"],
                commit,
                config,
                row["questions"],
                str(summary["n"]),
                *figures,
                number(summary["tokens"]),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        print(
            one_line("  ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)).rstrip())
        )
