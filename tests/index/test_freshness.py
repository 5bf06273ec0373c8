import errno
import gc
import mmap
import os
import random
import shutil
import sys
import weakref
from pathlib import Path

import pytest

from neuralmind import NeuralMind, Settings
from neuralmind.graph.graph import graph_of
from neuralmind.index import indexer, store, worker_pool
from neuralmind.index.files import stats, watcher
from neuralmind.index.indexer import Index

LEXICAL = Settings(vectors=False)
WORDS = ["retry", "cookie", "header", "socket", "parse", "cache", "timeout", "redirect", "encode", "stream"]


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has inotify")


@pytest.fixture(params=["stats", pytest.param("inotify", marks=on_linux)])
def is_notified(request, monkeypatch):
    """A tree as small as these is watched only if it is told to be."""
    if request.param == "inotify":
        monkeypatch.setattr(stats, "FEWEST_WATCHED", 0)
        monkeypatch.setattr(stats, "WORTHWHILE_CALLS", -1)
    return request.param == "inotify"


def watching(root):
    (mind := NeuralMind(root, LEXICAL)).warm_up()
    return mind


def notifier_of(mind):
    return mind.index.tree.stats.notifier


def symbols(mind, question):
    return [(hit.path, hit.symbol) for hit in mind.query(question).hits]


@pytest.mark.parametrize("in_git", [False, True])
def test_a_warm_process_sees_every_kind_of_change(project, git, in_git, is_notified):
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
        assert bool(notifier_of(mind)) == is_notified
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


@pytest.mark.parametrize("mapped", ["before", "after"])
def test_a_write_through_a_memory_map_is_seen(project, is_notified, mapped):
    root = project({"a.py": "alpha = 1\n"})
    mind = watching(root) if mapped == "after" else None
    with (root / "a.py").open("r+b") as file:
        memory = mmap.mmap(file.fileno(), 0)
    with memory:
        mind = mind or watching(root)
        assert symbols(mind, "alpha") == [("a.py", "alpha")] and bool(notifier_of(mind)) == is_notified
        memory[:5] = b"gamma"
        assert symbols(mind, "gamma") == [("a.py", "gamma")]


@pytest.mark.parametrize("linked", ["before", "after"])
def test_a_write_through_a_hard_link_elsewhere_is_seen(project, tmp_path, is_notified, linked):
    root = project({"a.py": "alpha = 1\n"})
    mind = watching(root) if linked == "after" else None
    os.link(root / "a.py", tmp_path / "elsewhere")
    mind = mind or watching(root)
    assert symbols(mind, "alpha") == [("a.py", "alpha")] and bool(notifier_of(mind)) == is_notified
    (tmp_path / "elsewhere").write_text("gamma = 1\n")
    assert symbols(mind, "gamma") == [("a.py", "gamma")]


@pytest.mark.parametrize("swapped", ["above", "above/root", "above/root/inner"])
def test_a_folder_that_is_swapped_for_another_is_seen(project, tmp_path, is_notified, swapped):
    project({"above/root/inner/a.py": "alpha = 1\n"}, tmp_path / "old")
    project({"above/root/inner/a.py": "gamma = 1\n"}, tmp_path / "new")
    mind = watching(tmp_path / "old/above/root")
    (tmp_path / "old" / swapped).rename(tmp_path / "aside")
    (tmp_path / "new" / swapped).rename(tmp_path / "old" / swapped)
    assert symbols(mind, "gamma alpha") == [("inner/a.py", "gamma")]


def test_a_file_that_was_being_replaced_during_a_listing_comes_back(project, monkeypatch, is_notified):
    mind, real = watching(root := project({"sub/a.py": "alpha = 1\n"})), watcher.list_files

    def during_a_save(*arguments):
        (root / "sub/a.py").rename(root / "sub/a.py~")
        listing = real(*arguments)
        (root / "sub/a.py~").rename(root / "sub/a.py")
        return listing

    project({"new.py": "beta = 1\n"})
    with monkeypatch.context() as patch:
        patch.setattr(watcher, "list_files", during_a_save)
        mind.query("beta")
    assert symbols(mind, "alpha") == [("sub/a.py", "alpha")]


def test_a_new_rule_in_a_folder_that_git_ignores_hides_a_file(project, git, is_notified):
    git(root := project({".gitignore": ".claude/\n", "sub/a.py": "alpha = 1\n"}), "init")
    (root / "sub/.claude").mkdir()
    mind = watching(root)
    project({"sub/.claude/settings.local.json": '{"permissions": {"deny": ["Read(a.py)"]}}'})
    assert symbols(mind, "alpha") == []


def test_a_repository_that_is_made_above_the_root_brings_its_rules(project, git, tmp_path, is_notified):
    top = project({".gitignore": "a.py\n", "root/a.py": "alpha = 1\n", "root/b.py": ""}, tmp_path / "top")
    mind = watching(top / "root")
    assert symbols(mind, "alpha") == [("a.py", "alpha")]
    git(top, "init")
    assert symbols(mind, "alpha") == []


def test_a_notified_process_takes_no_stat_of_an_untouched_file(project, monkeypatch, is_notified):
    mind, asked, real = watching(project({"a.py": "alpha = 1\n"})), [], stats.stat_of
    mind.query("alpha")
    monkeypatch.setattr(stats, "stat_of", lambda file: asked.append(file) or real(file))
    mind.query("alpha")
    assert any(file.endswith(b"/a.py") for file in asked) != is_notified


@on_linux
def test_a_change_after_the_queue_has_overflowed_is_seen(project, is_notified):
    mind = watching(root := project({"a.py": "alpha = 1\n", "b.py": "beta = 1\n"}))
    for _ in range(int(Path("/proc/sys/fs/inotify/max_queued_events").read_text()) // 2):
        os.close(os.open(root / "b.py", os.O_RDONLY))
    (root / "a.py").write_text("gamma = 1\n")
    assert symbols(mind, "gamma") == [("a.py", "gamma")]


@on_linux
@pytest.mark.parametrize("trouble", ["near the limit", "at the limit", "network mount", "silent mount"])
def test_where_events_cannot_be_trusted_the_stats_are_used(project, tmp_path, monkeypatch, trouble):
    from neuralmind.index.files import notifier

    def refuse(*_):
        raise OSError(errno.ENOSPC, "no watches are left")

    (tmp_path / "limit").write_text("3")
    monkeypatch.setattr(stats, "FEWEST_WATCHED", 0)
    monkeypatch.setattr(
        *{
            "near the limit": (notifier, "WATCH_LIMIT", tmp_path / "limit"),
            "at the limit": (notifier.INotify, "add_watch", refuse),
            "network mount": (notifier, "LOCAL_FILE_SYSTEMS", set()),
            "silent mount": (notifier.INotify, "read", lambda *_, **__: []),
        }[trouble]
    )
    mind = watching(root := project({"a.py": "alpha = 1\n"}))
    assert notifier_of(mind) is None
    (root / "a.py").write_text("gamma = 1\n")
    assert symbols(mind, "gamma") == [("a.py", "gamma")]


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
def test_after_random_edits_the_index_answers_as_a_fresh_one(
    project, tmp_path, monkeypatch, seed, is_notified
):
    # Small enough that old versions are dropped and segments merged along the way.
    monkeypatch.setattr(indexer, "KEPT_VERSIONS", 1)
    monkeypatch.setattr(store, "MAX_SEGMENTS", 2)
    draw = random.Random(seed)

    def source():
        names = [draw.sample(WORDS, 4) for _ in range(draw.randint(1, 6))]
        return "".join(f"def {a}_{b}():\n    return {c}({d})\n\n" for a, b, c, d in names)

    root = project({f"{word}.py": source() for word in WORDS[:4]})
    (mind := NeuralMind(root)).warm_up()
    assert bool(notifier_of(mind)) == is_notified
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
        answer, lines = mind.query(question), mind.find(word := question.split()[0])
        if step % 4 == 3:
            copy = shutil.copytree(
                root, tmp_path / f"copy{step}", ignore=shutil.ignore_patterns(".neuralmind")
            )
            assert answer.hits
            assert NeuralMind(copy).query(question) == answer and NeuralMind(copy).find(word) == lines


def test_an_edit_frees_the_old_graph_without_a_search_for_cycles(project, request):
    gc.disable()
    request.addfinalizer(gc.enable)
    index = Index(project({"a.py": "alpha = 1\n"}))
    old = weakref.ref(index.read(graph_of))
    assert old()
    project({"a.py": "gamma = 1\n"})
    index.read(graph_of)
    assert old() is None
