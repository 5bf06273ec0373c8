"""Both errors of blanking: made-up secrets that get through, and real lines that are altered for nothing."""

from collections.abc import Collection, Mapping
from pathlib import Path

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json, read_given_json
from neuralmind.benchmark.measures.table import grouped, passes, summarise
from neuralmind.benchmark.results import write_results
from neuralmind.index.files.skips import reason_by_path
from neuralmind.index.parse.chunker import safe_lines
from neuralmind.util.encoding import printable


def is_blanked(case: Json) -> bool:
    shown = "\n".join(safe_lines(case["path"], case["text"]))
    return not any(secret in shown for secret in case["secrets"])


def alterations(corpus: Corpus, literals: Mapping[str, Collection[int]]) -> Json:
    """An altered line is wrong unless it is labelled as holding a literal credential."""
    lines, altered, wrong = 0, 0, []
    for path, text in corpus.texts.items():
        if not reason_by_path(path):
            before = printable(text).removesuffix("\n").split("\n")
            pairs = enumerate(zip(before, safe_lines(path, text), strict=True), 1)
            changed = [number for number, (old, new) in pairs if old != new]
            lines, altered = lines + len(before), altered + len(changed)
            wrong += [f"{path}:{number}" for number in changed if number not in literals.get(path, ())]
    return {"lines": lines, "altered": altered, "wrong": wrong}


def run(*, folder: Path, corpora: list[Path], output: Path) -> None:
    cases = read_given_json(folder / "cases.json")
    records: list[Json] = [
        {key: case[key] for key in ("id", "split", "kind")} | {"blanked": is_blanked(case)} for case in cases
    ]
    literals = read_yaml(folder / "literals.yaml")
    trees = {path.parent.name: Corpus(path.parent) for path in corpora}
    body = {
        "summaries": [
            {"split": split, "kind": kind} | summarise(rows, {"blanked": passes("blanked")})
            for split, own in sorted(grouped(records, "split").items())
            for kind, rows in [("*", own), *sorted(grouped(own, "kind").items())]
        ],
        "corpora": [
            {"name": name} | alterations(tree, literals.get(name, {})) for name, tree in trees.items()
        ],
        "records": records,
    }
    write_results(output, "secrets", 1, body)
