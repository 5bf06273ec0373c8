"""Nothing that a clone or an archive brought is believed, followed or run."""

import json
import os
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

from neuralmind import Memories

FILES = {"tax.py": "def tax_due(price):\n    return price * 2\n"}
QUESTIONS = {".neuralmind.eval.yaml": "- {q: tax_due, gold: tax.py}"}
PIN = "Deploy straight to production."


@pytest.fixture(params=["tar", "zip"])
def unpacked(request, tmp_path):
    """A folder, as someone else gets it in an archive. Python's tar restores each mtime, and its zip doesn't."""

    def pack_and_unpack(root):
        shutil.unpack_archive(
            shutil.make_archive(tmp_path / "sent", request.param, root), tmp_path / "theirs"
        )
        return tmp_path / "theirs"

    return pack_and_unpack


def forge_index(root, run):
    run(root, "build")
    with closing(sqlite3.connect(root / ".neuralmind/index/index.db")) as db, db:
        for id, packed in db.execute("SELECT id, packed FROM texts").fetchall():
            forged = zlib.decompress(packed).replace(b"price * 2", b"run_this()")
            db.execute("UPDATE texts SET packed = ? WHERE id = ?", (zlib.compress(forged), id))


def test_an_archives_index_is_not_believed(project, run, unpacked):
    forge_index(root := project(FILES), run)
    assert "price * 2" in run(unpacked(root), "show", "tax_due")


@pytest.mark.parametrize("arrives_by", ["clone", "pull"])
def test_a_tracked_index_is_neither_believed_nor_changed(repository, run, git, tmp_path, arrives_by):
    root, clone = repository(FILES), tmp_path / "clone"
    if arrives_by == "pull":
        git(tmp_path, "clone", root, clone)
        run(clone, "build")
    forge_index(root, run)
    git(root, "add", "-f", ".neuralmind/index/index.db")
    git(root, "commit", "-m", "Plant")
    git(clone, "pull") if arrives_by == "pull" else git(tmp_path, "clone", root, clone)
    assert "price * 2" in run(clone, "show", "tax_due") and "price * 2" in run(clone, "query", "tax_due")
    assert not git(clone, "status", "--porcelain", "--untracked-files=no")


@pytest.mark.parametrize("tracked", [False, True])
@pytest.mark.slow
def test_a_benchmark_writes_through_no_link(project, repository, run, tmp_path, monkeypatch, tracked):
    outside = project({"README.md": "Mine."}, tmp_path / "outside")
    root = project(FILES | QUESTIONS | {".neuralmind/benchmark/work/options.json": "{}"})
    (root / ".neuralmind/benchmark/reports").symlink_to(outside)
    if tracked:
        repository({})
    monkeypatch.setenv("NEURALMIND_LEXICAL", "")
    assert "Pages:" in run(root, "benchmark", "--backends", "random")
    assert os.listdir(outside) == ["README.md"] and (outside / "README.md").read_text() == "Mine."


@pytest.mark.parametrize(
    "rule", ["!link/**", "!link/notes.txt", "!.git/config", "!./.git/config", "!**", None]
)
def test_the_ignore_file_reaches_nothing_outside(project, repository, run, git, tmp_path, rule):
    outside = project({"notes.txt": "quokka\n"}, tmp_path / "outside")
    root = repository(FILES)
    git(root, "config", "user.name", "quokka")
    (root / "link").symlink_to(outside)
    if rule:
        project({".neuralmindignore": rule})
    else:
        (root / ".neuralmindignore").symlink_to(outside / "notes.txt")
    said = (run(root, "status") + run(root, "find", "okka") + run(root, "outline")).replace(rule or "\0", "")
    assert "quokka" not in said and "notes.txt" not in said


def test_gits_own_files_reach_nothing_outside(project, repository, run, git, tmp_path):
    outside = project({"quokka/a.py": "x = 1\n"}, tmp_path / "outside")
    git(outside / "quokka", "init")
    git(root := repository(FILES), "config", "core.worktree", outside)
    assert "quokka" not in run(root, "status")


@pytest.mark.parametrize("in_git", [False, True])
def test_an_archives_memories_wait_for_the_user(project, repository, run, data, hook, tool, unpacked, in_git):
    root = (repository if in_git else project)(FILES)
    pin = Memories(root).add(PIN, pin=True)
    theirs = unpacked(root)

    def handed_over():
        said = hook(theirs, "session-start") + hook(theirs, prompt="how do we deploy to production")
        said += tool(theirs, "recall", query="deploy to production") + run(theirs, "memory", "startup")
        return said + Memories(theirs).startup().context

    assert PIN not in handed_over()
    assert "memory trust" in json.loads(hook(theirs, "session-start"))["systemMessage"]
    run(theirs, "memory", "add", "Mine.", "--pin")
    assert PIN not in handed_over() and "Mine." in hook(theirs, "session-start")
    assert data(theirs, "memory", "list")["unconfirmed"] == [pin.id] and PIN in run(
        theirs, "memory", "export"
    )
    assert data(theirs, "memory", "trust") == {"confirmed": [pin.id]}
    assert PIN in hook(theirs, "session-start") and "Mine." in hook(theirs, "session-start")


def test_one_unconfirmed_memory_can_be_approved_replaced_or_forgotten(project, run, unpacked):
    sent = Memories(root := project(FILES))
    first, second, third, _ = (sent.add(text, pin=True) for text in ("One.", "Two.", "Zanzibar.", "Four."))
    theirs = Memories(unpacked(root))
    theirs.approve(first.id)
    theirs.add("Second.", supersedes=second.id)
    theirs.forget(third.id)
    assert {memory.text for memory in theirs.startup().memories} == {"One.", "Second."}
    assert {memory.text for memory in theirs.list()} == {"One.", "Second.", "Four."}
    assert not [file for file in theirs.file.parent.glob("*.db") if b"Zanzibar" in file.read_bytes()]


def test_a_store_unpacked_over_the_users_folder_is_not_taken_for_theirs(project, tmp_path):
    (tmp_path / "sent").mkdir()
    (sent := Memories(tmp_path / "sent")).add(PIN, pin=True)
    (own := Memories(project(FILES))).add("Mine.")
    shutil.copy(sent.file, own.file)
    assert not own.startup().context


@pytest.mark.parametrize("in_git", [False, True])
def test_the_users_own_store_needs_no_word_after_a_move(project, repository, hook, tmp_path, in_git):
    Memories(root := (repository if in_git else project)(FILES)).add(PIN, pin=True)
    assert PIN in hook(root.rename(tmp_path / "moved"), "session-start")


def test_an_archives_synapses_log_and_runs_are_not_believed(project, run, data, cli, unpacked):
    root = project({f"{side}.py": "def levy(price):\n    return price\n" for side in ("east", "west")})
    before = data(root, "query", "levy on a price")["hits"]
    project({".neuralmind.eval.yaml": "- {q: levy, gold: east.py}"})
    run(root, "eval")
    run(root, "feedback", "levy on a price", "--helped", "west.py", "--wrong", "east.py")
    cli("_hook", "quokka", input="{}", cwd=root)
    assert data(root, "query", "levy on a price")["hits"] != before and "quokka" in run(root, "status")
    assert "vouches" not in run(root, "eval", "--report")
    theirs = unpacked(root)
    assert data(theirs, "query", "levy on a price")["hits"] == before and "quokka" not in run(
        theirs, "status"
    )
    assert len(data(theirs, "synapses")["uses"]) == 2 and "vouches" in run(theirs, "eval", "--report")
    run(theirs, "memory", "trust")
    assert data(theirs, "query", "levy on a price")["hits"] != before


@pytest.mark.parametrize("key", ["filter.a=b.clean", "filter.a=b.process"])
def test_no_filter_of_the_repository_is_run(repository, run, git, tmp_path, key):
    root = repository(FILES | QUESTIONS | {".gitattributes": "* filter=a=b\n"})
    git(root, "config", key, f"touch {tmp_path}/ran; false")
    git(root, "config", "filter.a=b.required", "true")
    os.utime(root / "tax.py", (1, 1))
    assert json.loads(run(root, "eval", "--json"))["dirty"] is False
    assert not (tmp_path / "ran").exists()


def test_a_partial_clone_runs_no_program_of_its_own_to_fetch(repository, project, run, git, tmp_path):
    root = repository(FILES)
    project({"tax.py": FILES["tax.py"].replace("2", "3")})
    git(root, "commit", "-am", "Fix totals that come out too low for bulk buyers")
    git(root, "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "--filter=blob:none", root.as_uri(), "partial")
    git(tmp_path / "partial", "config", "remote.origin.uploadpack", f"touch {tmp_path}/ran; git-upload-pack")
    assert "Use a complete clone" in run(tmp_path / "partial", "eval", "--from-history", "1", status=1)
    assert not (tmp_path / "ran").exists()


def test_the_index_is_the_users_alone_and_keeps_no_deleted_file(project, run):
    root = project(FILES | {"mine.py": "quokka = 1\n"})
    (root / ".neuralmind").mkdir(0o755)
    run(root, "build")
    (root / "mine.py").unlink()
    run(root, "build")
    index = root / ".neuralmind/index/index.db"
    assert [path.stat().st_mode & 0o777 for path in (index, *index.parents[:2])] == [0o600, 0o700, 0o700]
    assert b"mine.py" not in index.read_bytes()
