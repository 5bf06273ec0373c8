"""Whatever happened to the index, the next answer is right and the user's data is as it was."""

import fcntl
import json
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from neuralmind import NeuralMind, Settings
from neuralmind.models.minilm import Encoder
from neuralmind.models.registry import vocabulary_file
from neuralmind.models.token_counter import TokenCounter
from neuralmind.util.locking import LOCK_FILE, locked

FILES = {f"m{i}.py": f"def task_{i}():\n    return {i}\n" for i in range(30)}
LEXICAL = {"NEURALMIND_LEXICAL": "1"}


@pytest.fixture
def root(project):
    root = project({**FILES, ".neuralmind/kept.jsonl": "the user's own\n"})
    yield root
    assert (root / ".neuralmind/kept.jsonl").read_text() == "the user's own\n"


def test_a_build_killed_midway(root, ask):
    script = (
        "import os, sys; from neuralmind.index import store, indexer\n"
        "store.SEGMENT_POSTINGS = 40; real = store._postings\n"
        "store._postings = lambda file, record: os.kill(os.getpid(), 9) if file == 20 else real(file, record)\n"
        "indexer.Index(sys.argv[1]).read(id)"
    )
    assert subprocess.run([sys.executable, "-c", script, root]).returncode == -9
    assert [ask(root, f"task_{i}").hits[0].path for i in (0, 25, 9)] == ["m0.py", "m25.py", "m9.py"]


@pytest.mark.parametrize(
    "damage", ["half", "empty", "garbage", "zeroed tail", "postings", "texts", "files", "vectors", "bags"]
)
def test_a_damaged_index(root, damage):
    expected = NeuralMind(root).query("task_7")
    file = root / ".neuralmind/index/index.db"
    data = file.read_bytes()
    half = len(data) // 2
    if damage in ("postings", "texts", "files", "vectors", "bags"):
        column = {"texts": "packed", "files": "shapes"}.get(damage, "data")
        with sqlite3.connect(file) as db:
            db.execute(f"UPDATE {damage} SET {column} = zeroblob(20)")
    else:
        broken = {
            "half": data[:half],
            "empty": b"",
            "garbage": b"?" * 9000,
            "zeroed tail": data[:half] + bytes(half),
        }
        file.write_bytes(broken[damage])
    result = NeuralMind(root).query("task_7")
    assert result.context == expected.context
    assert ("rebuilt" in " ".join(result.notes)) == (damage != "empty")


def test_a_full_disk(root, cli, ask):
    ask(root, "task_1")
    (root / "new.py").write_text("def newcomer():\n    pass\n")

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    done = cli("query", root, "newcomer", env=LEXICAL, preexec_fn=no_room)
    assert (done.returncode, "new.py:1-2 newcomer" in done.stdout) == (0, True)
    assert "kept in memory" in done.stderr
    assert ask(root, "newcomer").hits[0].path == "new.py"


def test_two_builds_and_a_query_at_once(root, cli):
    commands = [("build", root), ("build", root), ("query", root, "task_3", "--json")]
    with ThreadPoolExecutor(3) as pool:
        done = list(pool.map(lambda command: cli(*command, env=LEXICAL), commands))
    assert [run.returncode for run in done] == [0, 0, 0]
    assert json.loads(done[2].stdout)["hits"][0]["path"] == "m3.py"
    assert sum("Indexing 30 files" in run.stderr for run in done) == 1


def test_threads_can_share_one_engine(root):
    mind = NeuralMind(root, Settings(vectors=False))
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda i: mind.query(f"task_{i}").hits[0].path, range(12)))
    assert found == [f"m{i}.py" for i in range(12)]


def test_a_read_only_checkout_answers_from_the_user_cache(project, tmp_path, monkeypatch):
    root = project(FILES)
    mind = NeuralMind(root, Settings(vectors=False))
    assert mind.counter
    monkeypatch.setenv("NEURALMIND_CACHE_DIR", str(tmp_path / "cache"))
    root.chmod(0o555)
    if os.geteuid() == 0:  # no mode stops root, so the name is taken instead
        (root / ".neuralmind").touch()
    result = mind.query("task_4")
    root.chmod(0o755)
    assert result.hits[0].path == "m4.py"
    assert f"the index is in {tmp_path / 'cache'}" in result.notes[0]


def test_a_damaged_vector_cache_is_started_again(tmp_path, encoder):
    (tmp_path / "vectors.db").write_bytes(b"?" * 9000)
    damaged = Encoder(cache=tmp_path / "vectors.db")
    assert (damaged.embed(["a text"]) == encoder.embed(["a text"])).all()
    assert "damaged" in damaged.cache.problem


def test_a_vector_cache_with_other_tables_is_started_again(tmp_path, encoder):
    with sqlite3.connect(tmp_path / "vectors.db") as db:
        db.execute("CREATE TABLE vectors (other)")
    for embedded in (1, 0):
        again = Encoder(cache=tmp_path / "vectors.db")
        again.embed(["a text"])
        assert again.embedded == embedded


def test_a_damaged_token_table_is_made_again_even_while_in_use(tmp_path, monkeypatch):
    shutil.copytree(vocabulary_file(["wheel"]).parent, tmp_path / "vocabulary")
    monkeypatch.setenv("NEURALMIND_CACHE_DIR", str(tmp_path))
    table = tmp_path / "vocabulary/o200k_base.db"
    running = TokenCounter()
    for counter in (lambda: running, TokenCounter):
        data = table.read_bytes()
        table.write_bytes(data[:8192] + bytes(len(data) - 16384) + data[-8192:])
        assert counter()("hello world") == 2
        assert table.read_bytes() == data


def test_a_warm_engine_answers_after_git_is_removed(root, git):
    git(root, "init")
    mind = NeuralMind(root, Settings(vectors=False))
    for _ in range(3):
        before = mind.query("task_3")
    shutil.rmtree(root / ".git")
    assert mind.query("task_3") == mind.query("task_3") == before


def test_the_lock_is_on_a_regular_file(tmp_path):
    with locked(tmp_path), (tmp_path / LOCK_FILE).open("r+b") as file, pytest.raises(BlockingIOError):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
