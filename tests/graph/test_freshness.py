"""After any edits, the stored graph is the one that a new index would give."""

import marshal
import math
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuralmind.graph import graph
from neuralmind.graph.link import linker, parallel
from neuralmind.graph.link.records import Links
from neuralmind.index.indexer import Index

# Each file's versions. They move definitions, change types and bases, and change how modules are found.
VERSIONS = {
    "pkg/a.py": [
        "class A:\n    def run(self): ...\n",
        "\ndef x(): ...\nclass A:\n    def run(self): ...\n",
        "from .b import B as A\n",
    ],
    "pkg/b.py": [
        "class B:\n    def run(self): ...\n",
        "from .a import A\nclass B(A): ...\n",
        "from .a import *\n",
    ],
    "pkg/make.py": [
        f"from . import a, b\ndef make():\n    x = {kind}()\n    return x\n" for kind in ("a.A", "b.B")
    ],
    "pkg/__init__.py": ["", "from .make import make\n"],
    "main.py": ["import pkg\nfrom pkg.make import make\nmake().run()\npkg.make().run()\n", 'get("/a/b")\n'],
    "tsconfig.json": [f'{{"compilerOptions": {{"paths": {{"lib": ["./{name}"]}}}}}}' for name in "xy"],
    "x.ts": ["export function f() {}\n", 'export * from "./y";\n', 'app.get("/a/b", g);\nfunction g() {}\n'],
    "x/index.ts": ["export function f() {}\n"],
    "y.ts": ["export const f = () => 1;\n", "export class f {}\n"],
    "app.ts": ['import { f } from "lib";\nf();\n'],
    "go.mod": ["module m\n", "module n\n"],
    "s/i.go": [
        "package s\ntype I interface {\n\tPut()\n}\n",
        "package s\ntype I interface {\n\tPut()\n\tEnd()\n}\n",
    ],
    "s/t.go": ["package s\ntype T struct{}\n", "package s\ntype T struct{ I }\n"],
    "s/m.go": ["package s\nfunc (T) Put() {}\n", "package s\nfunc (T) End() {}\nfunc (T) Put() {}\n"],
    "m.go": ['package main\nimport "m/s"\nfunc main() { s.T{}.Put() }\n'],
    "p/A.java": ["package p;\nclass A { void m() {} }\n", "package p;\nclass A extends q.A {}\n"],
    "q/A.java": ["package q;\npublic class A { void m() {} }\n"],
    "p/U.java": ["package p;\nimport q.*;\nclass U { void f(A a) { a.m(); } }\n"],
}
EDITS = st.lists(st.tuples(st.sampled_from(sorted(VERSIONS)), st.integers(0, 3)), min_size=1, max_size=4)


def edges_of(index):
    with index.fresh() as snapshot:
        found = graph.graph_of(snapshot)
        return [[column.tolist() for column in edges] for edges in (found.edges, found.strings)]


def write(root, path, version):
    file = root / path
    file.parent.mkdir(parents=True, exist_ok=True)
    if version < len(VERSIONS[path]):
        file.write_text(VERSIONS[path][version])
    else:
        file.unlink(missing_ok=True)


@settings(max_examples=12)
@given(st.lists(EDITS, min_size=3, max_size=5))
def test_the_graph_after_edits_is_the_one_built_anew(rounds):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "project")
        for path in VERSIONS:
            write(root, path, 0)
        kept = Index(root)
        edges_of(kept)
        for number, edits in enumerate(rounds):
            for edit in edits:
                write(root, *edit)
            assert edges_of(kept) == edges_of(Index(root, index_dir=Path(folder, str(number))))


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("def f():\n    print(1)\n    return 1\n", {"a.py"}),
        ("def g(): ...\ndef f():\n    return 1\n", {"a.py", "user.py"}),
    ],
)
def test_only_what_an_edit_can_have_changed_is_linked_again(project, monkeypatch, text, linked):
    root = project(
        {"a.py": "def f():\n    return 1\n", "user.py": "from a import f\nf()\n", "other.py": "print(2)\n"}
    )
    edges_of(Index(root))
    seen, link = set(), linker.link
    monkeypatch.setattr(
        parallel, "link", lambda project, file: seen.add(project.snapshot.paths[file]) or link(project, file)
    )
    project({"a.py": text, "new.py": "x = 1\n"})
    edges_of(Index(root))
    assert seen == {*linked, "new.py"}


@pytest.mark.parametrize("helpers_work", [True, False])
def test_helper_processes_give_the_links_that_one_process_does(project, tmp_path, monkeypatch, helpers_work):
    root, here = project({path: versions[-1] for path, versions in VERSIONS.items()}), []

    def links(name):
        return Index(root, index_dir=tmp_path / name).read(
            lambda each: [*map(Links.pack, graph.current_links(each))]
        )

    alone, start = links("alone"), parallel.start_module
    monkeypatch.setattr(parallel, "FILES_PER_PROCESS", 1)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    monkeypatch.setattr(parallel, "link", lambda *arguments: here.append(1) or linker.link(*arguments))
    monkeypatch.setattr(
        parallel, "start_module", start if helpers_work else lambda _: start("no_such_module")
    )
    assert [*map(marshal.loads, links("helped"))] == [*map(marshal.loads, alone)]
    assert len(here) == (math.ceil(len(alone) / 2) if helpers_work else len(alone))
