"""Score one arm's windows on every corpus of a suite."""

from functools import lru_cache
from pathlib import Path

from neuralmind.benchmark.data.cases import read_cases
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import Json, read_lines, write_lines
from neuralmind.benchmark.measures.scoring import score_budgets
from neuralmind.benchmark.windows import Window


def run(*, corpora: list[Path], cases: list[Path], runs: list[Path], budgets: Json, output: Path) -> None:
    tree_at = lru_cache(maxsize=1)(Corpus)
    records: list[Json] = []
    for corpus, case_file, run_file in zip(corpora, cases, runs, strict=True):
        head, *rows = read_lines(run_file)
        if "not_run" in head:
            write_lines(output, [head])
            return
        for case, row in zip(read_cases(case_file), rows, strict=True):
            windows = {
                size: Window(**each) for size, each in zip(head["budgets"], row["windows"], strict=True)
            }
            record = score_budgets(case, windows, budgets["budget"], tree_at(corpus.parent, case.commit))
            records.append({"corpus": corpus.parent.name, "id": case.id, **record})
    write_lines(output, records)
