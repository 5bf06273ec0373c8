"""Where a window ranks the files, functions and lines that an issue's fix changed."""

from collections.abc import Sequence

from neuralmind.benchmark.datasets.cases import Case
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.measures.scoring import key_lines_shown, ranked_files
from neuralmind.benchmark.windows import Window

MOST_FUNCTIONS = 10


def rank_of_all(ranked: Sequence[str], gold: Sequence[str]) -> int | None:
    """Acc@k asks for all the gold among the first k, so the rank is that of the last to come."""
    return max(ranked.index(each) + 1 for each in gold) if gold and set(gold) <= set(ranked) else None


def score(case: Case, window: Window, tree: Corpus) -> Json:
    files, functions = ranked_files(window), case.about["functions"]
    named = (f"{hit.path}::{hit.symbol}" for hit in window.ranking if hit.kind == "function")
    return {
        "repo": case.about["repo"],
        "split": case.split,
        "names_path": case.about["names_path"],
        "files": len(case.gold),
        "functions": len(functions),
        "file_rank": rank_of_all(files, case.gold),
        "function_rank": rank_of_all(list(dict.fromkeys(named))[:MOST_FUNCTIONS], functions),
        "fix_shown": bool(key_lines_shown(case, window)),
        "tokens": count_tokens(window.text),
        "gold": case.gold,
        "first": files[0] if files else None,
    }
