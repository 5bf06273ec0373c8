"""Each function, method and type that Ctags tags, looked for among our units."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from neuralmind.benchmark.config.datasets import Repository
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import (
    figures,
    passes,
    table_of,
)
from neuralmind.benchmark.results import Results, Row
from neuralmind.errors import NeuralMindError
from neuralmind.index.parse.document import Unit
from neuralmind.index.parse.languages import language_of

_CTAGS_NAMES = {"Bash": "Sh"}
_KINDS = """function func method singletonMethod generator class struct interface enum union trait typedef type
    typealias talias annotation object protocol procedure table view trigger""".split()  # noqa: SIM905
# Ctags uses some words for different things in different languages.
_ALSO = {
    "Python": ["member"],
    "Elixir": ["module", "macro", "guard"],
    "Ruby": ["module"],
    "Rust": ["macro"],
    "TypeScript": ["alias"],
}
_ANONYMOUS = re.compile(r"__anon[0-9a-f]+|[Aa]nonymous\w*[0-9a-f]{6,}|<lambda>")
# Our end may differ by this much, since some count a closing bracket or a trailing comment and some don't.
END_SLACK = 1
MEASURES = {"found": passes("found"), "same_end": passes("same_end")}


class SymbolResults(Results):
    SCHEMA = "symbols"

    ctags: str
    summaries: list[Row]


def _ctags(*arguments: str, folder: Path | None = None, files: str = "") -> str:
    if not shutil.which("ctags"):
        raise NeuralMindError(
            "The symbols suite needs Universal Ctags. Install it: apt install universal-ctags"
        )
    command = ["ctags", "--options=NONE", *arguments]
    done = subprocess.run(command, cwd=folder, input=files.encode(), capture_output=True)
    if done.returncode:
        raise NeuralMindError(f"ctags failed: {done.stderr.decode(errors='replace')}")
    return done.stdout.decode(errors="replace")


def tags(corpus: Corpus, language: str) -> list[Json]:
    ours = [path for path in corpus.texts if (found := language_of(path)) and found.name == language]
    options = [
        "--output-format=json",
        "--fields=+ne",
        f"--language-force={_CTAGS_NAMES.get(language, language)}",
    ]
    rows = _ctags(*options, "--sort=no", "-f-", "-L-", folder=corpus.root, files="\n".join(ours)).splitlines()
    kinds = [*_KINDS, *_ALSO.get(language, [])]
    return [
        tag
        for tag in map(json.loads, rows)
        if tag.get("kind") in kinds and not _ANONYMOUS.search(tag["name"])
    ]


def _last_part(name: str) -> str:
    return re.split(r"[.:]", re.sub(r"""[\s"'`#]|(?<!operator)(?<!operator )<.*>""", "", name))[-1]


def unit_of(tag: Json, units: list[Unit]) -> Unit | None:
    """The innermost one of that name around the tag's line."""
    around = (unit for unit in reversed(units) if unit.start <= tag["line"] <= unit.end)
    return next((unit for unit in around if _last_part(unit.name) == _last_part(tag["name"])), None)


def records(corpus: Corpus, language: str) -> list[Json]:
    found = []
    for tag in tags(corpus, language):
        unit = unit_of(tag, corpus.document(tag["path"]).units)
        same_end = abs(unit.end - tag["end"]) <= END_SLACK if unit and "end" in tag else None
        found.append({"place": f"{tag['path']}:{tag['line']}", "found": bool(unit), "same_end": same_end})
    return found


def write_results(corpora: list[Path], repositories: list[Repository], out: Path) -> None:
    summaries = []
    for corpus, entry in zip(corpora, repositories, strict=True):
        rows = records(Corpus(corpus.parent), entry.language)
        about = entry.model_dump(include={"language", "url", "note"})
        missed = [row["place"] for row in rows if not row["found"]]
        summaries.append(Row(**about, **figures(table_of(rows), MEASURES), missed=missed))
    SymbolResults(ctags=_ctags("--version").partition(",")[0], summaries=summaries).write(out)
