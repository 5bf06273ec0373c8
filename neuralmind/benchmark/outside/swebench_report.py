"""SWE-bench localisation's results: where each arm ranked what the fix changed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from neuralmind.benchmark.data.cases import Answer
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.swebench import read_instances
from neuralmind.benchmark.files import Json, read_json, read_lines
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.measures.retrieval import mean
from neuralmind.benchmark.measures.scoring import quoted_lines, ranked_files
from neuralmind.benchmark.measures.statistics import holm, mcnemar_exact, rate, verdict
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.windows import Window

SCHEMA, VERSION = "swebench", 1
MOST_FUNCTIONS = 10


def _within(kind: str, k: int) -> Callable[[Json], bool | None]:
    return lambda record: 0 < (record[f"{kind}_rank"] or 0) <= k if record[f"{kind}s"] else None


# None leaves an issue out: one that changes no existing function has no function to find.
MEASURES: dict[str, Callable[[Json], bool | None]] = {
    **{f"file@{k}": _within("file", k) for k in (1, 3, 5)},
    **{f"function@{k}": _within("function", k) for k in (5, MOST_FUNCTIONS)},
    "fix_shown": lambda record: record["fix_shown"],
}


def rank_of_all(ranked: Sequence[str], gold: Sequence[str]) -> int | None:
    """Acc@k asks for all the gold among the first k, so the rank is that of the last to come."""
    return max(ranked.index(each) + 1 for each in gold) if gold and set(gold) <= set(ranked) else None


def score(issue: Json, row: Json, tree: Corpus) -> Json:
    window = Window(**row["windows"][0])
    files = ranked_files(window)
    named = (f"{place['path']}::{place['function']}" for place in row["places"] if "function" in place)
    fixed = [
        Answer(
            path, "", [(n, line) for n in range(start, end + 1) if (line := tree.lines(path)[n - 1].strip())]
        )
        for path, ranges in issue["lines"].items()
        for start, end in ranges
    ]
    return {
        **{key: issue[key] for key in ("id", "split", "names_path")},
        "files": len(issue["lines"]),
        "functions": len(issue["functions"]),
        "file_rank": rank_of_all(files, list(issue["lines"])),
        "function_rank": rank_of_all(list(dict.fromkeys(named))[:MOST_FUNCTIONS], issue["functions"]),
        "fix_shown": any(quoted_lines(answer, window) for answer in fixed),
        "tokens": count_tokens(window.text),
        "gold": list(issue["lines"]),
        "first": files[0] if files else None,
    }


def _slices(records: Sequence[Json]) -> Iterator[tuple[Json, list[Json]]]:
    labels: list[Json] = [
        {"split": split, "names_path": named}
        for split in ("*", "dev", "test")
        for named in ("*", True, False)
    ]
    labels += [{"repo": repo} for repo in dict.fromkeys(record["repo"] for record in records)]
    for label in labels:
        if rows := [
            each for each in records if all(value in ("*", each[key]) for key, value in label.items())
        ]:
            yield {"repo": "*", "split": "*", "names_path": "*"} | label, rows


def _summary(records: Sequence[Json]) -> Json:
    outcomes = {name: [v for v in map(passes, records) if v is not None] for name, passes in MEASURES.items()}
    rates = {name: rate(sum(values), len(values)) if values else None for name, values in outcomes.items()}
    return {"n": len(records), **rates, "tokens": mean([record["tokens"] for record in records])}


def _comparison(ours: Sequence[Json], other: Sequence[Json]) -> Json:
    tests: Json = {}
    for name, passes in MEASURES.items():
        pairs = Counter((passes(a), passes(b)) for a, b in zip(ours, other, strict=True))
        tests[name] = {"wins": pairs[True, False], "losses": pairs[False, True]}
    p_values = holm([mcnemar_exact(**test) for test in tests.values()])
    return {
        name: test | {"p_holm": p, "verdict": verdict(**test, p=p)}
        for (name, test), p in zip(tests.items(), p_values, strict=True)
    }


def run(
    *, instances: Path, plan: Json, corpora: list[Path], issues: list[Path], runs: list[Path], output: Path
) -> None:
    """`runs` has each arm's run on each corpus in turn, and ours come first."""
    arms: dict[str, list[Json]] = {arm["name"]: [] for arm in plan["arms"]}
    for number, (repo, corpus, file) in enumerate(zip(plan["repos"], corpora, issues, strict=True)):
        rows = [read_lines(path)[1:] for path in runs[number :: len(corpora)]]
        for issue, *answers in zip(read_lines(file), *rows, strict=True):
            tree = Corpus(corpus.parent, issue["commit"])
            for (arm, records), row in zip(arms.items(), answers, strict=True):
                records.append({"arm": arm, "repo": repo, **score(issue, row, tree)})
    ours, *others = arms
    every = Counter(instance.repo for instance in read_instances(instances))
    body = {
        **{key: plan[key] for key in ("pinned", "budget", "arms")},
        "reference": ours,
        "issues_in_file": every.total(),
        "not_asked": [
            {"repo": repo, "n": n} for repo, n in sorted(every.items()) if repo not in plan["repos"]
        ],
        "absent": [
            {"repo": repo, "path": path}
            for repo, corpus in zip(plan["repos"], corpora, strict=True)
            for path in read_json(corpus)["absent"]
        ],
        "summaries": [
            {"arm": arm, **label, **_summary(rows)} for arm in arms for label, rows in _slices(arms[arm])
        ],
        "comparisons": [
            {"arm": arm, "split": label["split"], **_comparison(a, b)}
            for arm in others
            for (label, a), (_, b) in zip(_slices(arms[ours]), _slices(arms[arm]), strict=True)
            if label["repo"] == label["names_path"] == "*"
        ],
        "records": [record for arm in arms for record in sorted(arms[arm], key=lambda each: each["id"])],
    }
    write_results(output, SCHEMA, VERSION, body)
