"""Both errors of blanking: made-up secrets that get through, and real lines that are altered for nothing."""

from collections.abc import Collection, Mapping
from pathlib import Path

import pandas as pd

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json, read_given_json
from neuralmind.benchmark.measures.table import passes, summarise, table_of
from neuralmind.benchmark.results import Records, Results, Row
from neuralmind.index.files.skips import reason_by_path
from neuralmind.index.parse.chunker import safe_lines
from neuralmind.util.encoding import printable


class Alterations(Row):
    name: str
    lines: int
    altered: int
    wrong: list[str]


class SecretResults(Results):
    SCHEMA = "secrets"

    summaries: list[Row]
    corpora: list[Alterations]
    records: Records


def is_blanked(case: Json) -> bool:
    shown = "\n".join(safe_lines(case["path"], case["text"]))
    return not any(secret in shown for secret in case["secrets"])


def alterations(name: str, corpus: Corpus, literals: Mapping[str, Collection[int]]) -> Alterations:
    """An altered line is wrong unless it is labelled as holding a literal credential."""
    lines, altered, wrong = 0, 0, []
    for path, text in corpus.texts.items():
        if not reason_by_path(path):
            before = printable(text).removesuffix("\n").split("\n")
            pairs = enumerate(zip(before, safe_lines(path, text), strict=True), 1)
            changed = [number for number, (old, new) in pairs if old != new]
            lines, altered = lines + len(before), altered + len(changed)
            wrong += [f"{path}:{number}" for number in changed if number not in literals.get(path, ())]
    return Alterations(name=name, lines=lines, altered=altered, wrong=wrong)


def write_results(cases: Path, literals: Path, corpora: list[Path], out: Path) -> None:
    records = [
        {key: case[key] for key in ("id", "split", "kind")} | {"blanked": is_blanked(case)}
        for case in read_given_json(cases)
    ]
    table, labelled = table_of(records), read_yaml(literals)
    slices = pd.concat([table.assign(kind="*"), table]).sort_values(["split", "kind"], kind="stable")
    folders = [path.parent for path in corpora]
    SecretResults(
        summaries=summarise(slices, {"blanked": passes("blanked")}, ["split", "kind"]),
        corpora=[alterations(each.name, Corpus(each), labelled.get(each.name, {})) for each in folders],
        records=records,
    ).write(out)
