"""Build a fresh index of one corpus."""

import shutil
from pathlib import Path

from neuralmind.benchmark.files import Json, write_json
from neuralmind.index.indexer import Index
from neuralmind.index.options import IndexOptions


def index(corpus: Path, options: Json, out: Path) -> None:
    shutil.rmtree(out.parent, ignore_errors=True)
    out.parent.mkdir(parents=True)
    files = None
    # A corpus of commits has no one tree: each question indexes its own, sharing work by blob.
    if (tree := corpus.parent / "tree").is_dir():
        with Index(tree, IndexOptions(**options), index_dir=out.parent, show_hidden=True).fresh() as snapshot:
            files = len(snapshot.paths)
    write_json(out, {"files": files})
