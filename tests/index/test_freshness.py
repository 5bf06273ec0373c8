import os
import random
import shutil

import pytest

from neuralmind import NeuralMind, Settings
from neuralmind.index import indexer, store, worker_pool
from neuralmind.index.indexer import Index

LEXICAL = Settings(vectors=False)
WORDS = ["retry", "cookie", "header", "socket", "parse", "cache", "timeout", "redirect", "encode", "stream"]


def symbols(mind, question):
    return [(hit.path, hit.symbol) for hit in mind.query(question).hits]


@pytest.mark.parametrize("in_git", [False, True])
def test_a_warm_process_sees_every_kind_of_change(project, git, in_git):
    root = project(
        {"a.py": "def alpha():\n    pass\n", ".gitignore": "gen/*\n!gen/*.py\n", "gen/x.o": "", "k.py": ""}
    )
    (root / "empty/inner").mkdir(parents=True)
    if in_git:
        git(root, "init")
    mind = NeuralMind(root, LEXICAL)

    def after(change, question):
        for _ in range(3):  # until the listing is being watched
            mind.query("anything")
        change()
        return symbols(mind, question)

    def same_size_and_mtime():
        before = (root / "a.py").stat()
        (root / "a.py").write_text("def gamma():\n    pass\n")
        os.utime(root / "a.py", ns=(before.st_atime_ns, before.st_mtime_ns))

    assert after(same_size_and_mtime, "gamma alpha") == [("a.py", "gamma")]
    assert after(lambda: (root / "a.py").rename(root / "b.py"), "gamma") == [("b.py", "gamma")]
    assert after(lambda: project({"empty/inner/c.py": "delta = 1\n"}), "delta") == [
        ("empty/inner/c.py", "delta")
    ]
    assert after(lambda: project({"gen/d.py": "kappa = 1\n"}), "kappa") == [("gen/d.py", "kappa")]
    assert after(lambda: project({".gitignore": "c.py\n"}), "delta") == []
    assert after((root / "b.py").unlink, "gamma") == []


def test_branches_and_commits_share_parsed_files(project, git, monkeypatch, tmp_path):
    root = project({"a.py": "def on_main():\n    pass\n", "same.py": "x = 1\n"})
    git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "-m", "one")
    git(root, "switch", "-c", "topic")
    project({"a.py": "def on_topic():\n    pass\n"})
    git(root, "commit", "-am", "two")
    parsed = []
    real = worker_pool._Worker.analyse
    monkeypatch.setattr(
        worker_pool._Worker,
        "analyse",
        lambda self, path, *rest: parsed.append(path) or real(self, path, *rest),
    )

    for branch in ("main", "topic", "main"):
        git(root, "switch", branch)
        assert symbols(NeuralMind(root, LEXICAL), "on_main on_topic") == [("a.py", f"on_{branch}")]
    assert parsed == ["a.py", "same.py", "a.py"]
    for branch in ("topic", "main"):
        mind = NeuralMind(root / ".git", LEXICAL, commit=branch, index_dir=tmp_path / "commits")
        assert symbols(mind, "on_main on_topic") == [("a.py", f"on_{branch}")]
    assert len(parsed) == 6


def test_a_query_changes_nothing_and_repeats_itself(project):
    root = project({"a.py": "def alpha():\n    return 1\n"})
    first = NeuralMind(root).query("alpha")
    before = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    assert NeuralMind(root).query("alpha") == first
    assert {file: file.read_bytes() for file in root.rglob("*") if file.is_file()} == before


def test_a_build_counts_only_the_units_that_are_new(project):
    counts = []
    for files in ({"a.py": "def a():\n    pass\n\n\nB = 1\n"}, {}, {"c.py": "C = 1\n"}):
        (mind := NeuralMind(project(files))).build()
        counts.append(mind.index.added)
    assert counts == [2, 0, 1]


def test_other_build_settings_rebuild_the_index(project):
    root = project({"a.txt": "line\n" * 10})
    assert [
        Index(root, Settings(window_lines=n).index).read(lambda snapshot: snapshot.size) for n in (5, 2)
    ] == [
        2,
        5,
    ]


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_edits_the_index_answers_as_a_fresh_one(project, tmp_path, monkeypatch, seed):
    # Small enough that old versions are dropped and segments merged along the way.
    monkeypatch.setattr(indexer, "KEPT_VERSIONS", 1)
    monkeypatch.setattr(store, "MAX_SEGMENTS", 2)
    draw = random.Random(seed)

    def source():
        names = [draw.sample(WORDS, 4) for _ in range(draw.randint(1, 6))]
        return "".join(f"def {a}_{b}():\n    return {c}({d})\n\n" for a, b, c, d in names)

    root = project({f"{word}.py": source() for word in WORDS[:4]})
    mind = NeuralMind(root)
    for step in range(16):
        files = sorted(root.rglob("*.py"))
        victim, other = draw.choice(files), root / draw.choice(["", "sub"]) / f"{draw.choice(WORDS)}.py"
        other.parent.mkdir(exist_ok=True)
        action = draw.choice(["edit", "edit", "add", "copy", "rename", "delete" if len(files) > 2 else "add"])
        if action in ("edit", "add", "copy"):
            (victim if action == "edit" else other).write_text(
                victim.read_text() if action == "copy" else source()
            )
        else:
            victim.rename(other) if action == "rename" else victim.unlink()
        question = " ".join(draw.sample(WORDS, 3))
        answer = mind.query(question)
        if step % 4 == 3:
            copy = shutil.copytree(
                root, tmp_path / f"copy{step}", ignore=shutil.ignore_patterns(".neuralmind")
            )
            assert answer.hits
            assert NeuralMind(copy).query(question) == answer
