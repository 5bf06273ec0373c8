"""Files as they come: encodings, odd names, ignore rules, links, broken and huge sources."""

import os
import sys
import tracemalloc

import pytest

from neuralmind import InputError, NeuralMind, Settings
from neuralmind.index import worker_pool
from neuralmind.index.analyzer import analyse
from neuralmind.index.files.walk import list_files
from neuralmind.index.indexer import Index
from neuralmind.index.options import IndexOptions
from neuralmind.util.encoding import decode, examine

SOURCE = "# première ligne\n\n\ndef brew_café():\n    return 'crème brûlée'\n"
HEALTHY = {"healthy.py": "def healthy_function():\n    return 1\n"}


def state(root):
    return Index(root).read(lambda snapshot: (snapshot.paths, snapshot.skipped, snapshot.file_notes))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_text_is_read_whatever_saved_it(encoding, newline):
    assert decode(SOURCE.replace("\n", newline).encode(encoding)) == SOURCE


@pytest.mark.parametrize(
    ("encoding", "word"), [("koi8-r", "привет"), ("iso-8859-2", "łódź"), ("iso-8859-15", "€")]
)
def test_a_declared_encoding_is_obeyed(encoding, word):
    assert word in decode(f"# coding: {encoding}\nx = '{word}'\n".encode(encoding))


@pytest.mark.parametrize(
    "text",
    [
        "x = '~{<:Ky2;S{#,~}'\n",
        "a = b +AGE-c\n",
        "RED='\x1b[31m'\n",
        "%PDF-1.4 é\n",
        "x = 1\n" * 50_000 + "é",
    ],
    ids=range(5),
)
def test_utf8_is_never_taken_for_anything_else(text):
    assert examine(text.encode()) == (text, "") and not examine(text.encode()).is_binary


@pytest.mark.parametrize(
    ("encoding", "named", "message"),
    [
        ("gbk", "gb18030", "订单不存在"),
        ("shift_jis", "jis", "注文が見つかりません"),
        ("cp1251", "1251", "заказ не найден"),
    ],
)
def test_an_undeclared_encoding_is_read_and_status_names_it(project, ask, cli, encoding, named, message):
    root = project({"order.py": f"def find():\n    raise KeyError('{message}')\n".encode(encoding)})
    assert message in ask(root, message).context
    assert named in cli("status", root).stdout.partition("Not UTF-8 (1):\n  order.py:")[2].replace(
        "cp932", "jis"
    )


def test_a_carriage_return_ends_a_line_among_other_endings(project, ask):
    hit = ask(project({"a.py": "def one():\r    return 1\r\rdef two():\r    return 2\n"}), "two").hits[0]
    assert (hit.symbol, hit.start, hit.end) == ("two", 4, 5)


def test_many_functions_on_one_line_cost_what_they_do_on_many(project, ask):
    functions = [f"function f{i}(a){{return a+{i}}}" for i in range(1000)]
    one, many = (len(analyse("a.js", gap.join(functions).encode(), 40).hashes) for gap in " \n")
    assert one <= many
    assert ask(project({"a.js": " ".join(functions)}), "f777").hits[0].symbol == "f777"


def test_encoded_sources_answer_with_right_line_numbers(project, ask):
    files = {
        f"{name}.py": SOURCE.replace("\n", "\r\n").encode(name) for name in ("utf-16", "utf-8-sig", "latin-1")
    }
    files["feed.py"] = SOURCE.replace("ligne", "\x0c\u2028\x85")
    result = ask(project(files), "brew_café")
    assert {(hit.path, hit.start, hit.end) for hit in result.hits[:4]} == {(path, 4, 5) for path in files}
    assert "crème brûlée" in result.context


def test_odd_paths_are_indexed_and_unprintable_ones_listed(project):
    names = ["-rf.py", "my folder/a file.py", "中文/模块.py"]
    root = project(dict.fromkeys([*names, "new\nline.py", os.fsdecode(b"bad\xff.py")], "x = 1\n"))
    paths, skipped, _ = state(root)
    assert paths == names
    assert set(skipped) == {"new␊line.py", "bad\ufffd.py"}


IGNORING = {
    ".gitignore": "*.log\n!keep.log\n/build/\ncache/\n!cache/wanted.py\ngen/*\n!gen/kept/\nout/**\n!out/a.py\n\\\n",
    "sub/.gitignore": "!*.log\nlocal.py\n/only_here.py\n",
    "only/.gitignore": "*\n!*/\n!*.py\n",
    "some/.gitignore": "/**\n!/kept/  \n!/kept/**\n",
    **dict.fromkeys(
        [
            *("only/a/b.py", "only/a/b.c", "some/a.py", "some/kept/a/b.py", "some/other/a.py"),
            "a.py",
            "a.log",
            "keep.log",
            "build/x.py",
            "sub/build/x.py",
            "cache/wanted.py",
            "sub/b.log",
            "sub/local.py",
            "local.py",
            "out/a.py",
            "out/b.py",
            "sub/only_here.py",
            "sub/deep/only_here.py",
            "gen/x.py",
            "gen/kept/y.py",
            "gen/other/z.py",
        ],
        "x = 1\n",
    ),
}


def test_outside_git_ignore_rules_give_what_git_says(project, git):
    root = project(IGNORING)
    outside = list_files(root, 100)
    git(root, "init")
    assert not outside.by_git
    assert outside.paths == sorted(git(root, "ls-files", "--others", "--exclude-standard").split("\n"))
    assert outside.paths == list_files(root, 100).paths


def test_tracked_but_ignored_files_submodules_and_worktrees(project, git, tmp_path, ask):
    library = project({"lib.py": "def from_the_submodule():\n    pass\n"}, tmp_path / "library")
    root = project(
        {".gitignore": "*.gen.py\n", "a.gen.py": "x = 1\n", "b.gen.py": "", "app.py": "SIDE = 'main'\n"}
    )
    for folder in (library, root):
        git(folder, "init")
        git(folder, "add", ".")
    git(library, "commit", "-m", "start")
    git(root, "add", "-f", "a.gen.py")
    git(root, "-c", "protocol.file.allow=always", "submodule", "add", library, "vendor")
    git(root, "commit", "-m", "start")
    git(root, "worktree", "add", "nested")
    (root / "nested/app.py").write_text("SIDE = 'worktree'\n")

    paths, skipped, _ = state(root)
    assert paths == [".gitignore", ".gitmodules", "a.gen.py", "app.py", "vendor/lib.py"]
    assert "worktree" in skipped["nested/"]
    assert "SIDE = 'worktree'" in ask(root / "nested", "SIDE").context
    assert "not checked out" in state(root / "nested")[1]["vendor/"]
    assert ".neuralmind" not in git(root, "status", "--porcelain")


def test_a_folder_that_git_ignores_is_a_project_of_its_own(project, git):
    root = project({".gitignore": "work/\n", "work/corpus/a.py": "x = 1\n"})
    git(root, "init")
    assert state(root / "work/corpus")[0] == ["a.py"]


def test_a_repository_cannot_make_git_run_its_own_program(project, git):
    root = project(HEALTHY)
    git(root, "init")
    git(root, "add", ".")
    git(root, "config", "core.fsmonitor", f"touch {root}/ran; false")
    assert state(root)[0] == ["healthy.py"]
    assert not (root / "ran").exists()


def test_links_are_listed_and_never_followed(project, git, tmp_path, ask):
    outside = project({"private.py": "OUTSIDE_VALUE = 1\n"}, tmp_path / "outside")
    root = project({**HEALTHY, "was/private.py": "x = 1\n"})
    git(root, "init")
    git(root, "add", ".")
    (root / "was/private.py").unlink()
    (root / "was").rmdir()
    links = {
        "loop": ".",
        "self.py": "self.py",
        "dangling.py": "gone",
        "out.py": outside / "private.py",
        "was": outside,
    }
    for name, target in links.items():
        (root / name).symlink_to(target)
    paths, skipped, _ = state(root)
    assert paths == ["healthy.py"]
    assert set(skipped) == {*links, "was/private.py"}
    assert "OUTSIDE_VALUE" not in ask(root, "OUTSIDE_VALUE").context


def test_a_state_folder_that_is_a_link_is_not_written_through(project, tmp_path, monkeypatch):
    monkeypatch.setenv("NEURALMIND_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "target").mkdir()
    root = project(HEALTHY)
    (root / ".neuralmind").symlink_to(tmp_path / "target")
    os.mkfifo(root / "pipe.py")
    assert state(root)[:2] == (["healthy.py"], {"pipe.py": "not a regular file"})
    assert list((tmp_path / "target").iterdir()) == []


def test_sources_that_defeat_a_parser_stay_searchable(project, ask):
    root = project(
        {
            **HEALTHY,
            "broken.py": "def broken(:\n    marmalade = [1,\nclass )))\n",
            "long.py": "quince = " + " + ".join(f"v{i}" for i in range(1200)) + "\n",
            "deep.js": "(" * 5000 + "rhubarb" + ")" * 5000 + "\n",
            "open.py": "gooseberry = " + "[" * 5000 + "\n",
        }
    )
    expected = {"marmalade": "broken.py", "quince": "long.py", "rhubarb": "deep.js", "gooseberry": "open.py"}
    for word, path in {**expected, "healthy_function": "healthy.py"}.items():
        result = ask(root, word)
        assert result.hits[0].path == path
        assert word in result.context
    assert set(state(root)[2]) == {"broken.py", "open.py", "deep.js"}


@pytest.mark.parametrize(
    ("fault", "cause"), [("any(False for _ in iter(int, 1))", "took too long"), ("os.abort()", "crashed")]
)
def test_a_parser_that_hangs_or_crashes_costs_one_file_its_symbols(
    project, ask, monkeypatch, request, fault, cause
):
    script = (
        "import os, resource; from neuralmind.index import worker_pool as w; real = w.analyse\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"w.analyse = lambda path, *a, **k: {fault} if path == 'bad.py' else real(path, *a, **k)\n"
        "w.serve()"
    )
    worker_pool.stop_spare()
    request.addfinalizer(worker_pool.stop_spare)
    monkeypatch.setattr(worker_pool, "PYTHON", [sys.executable, "-c", script])
    monkeypatch.setattr(worker_pool, "PARSE_SECONDS", 0.5)
    root = project({**HEALTHY, "bad.py": "def damson():\n    pass\n"})
    assert state(root)[2] == {"bad.py": f"the parser {cause}: indexed as line windows"}
    assert [(hit.path, hit.symbol) for hit in ask(root, "damson").hits] == [("bad.py", "")]
    assert ask(root, "healthy_function").hits[0].symbol == "healthy_function"


def test_a_large_source_is_indexed(project, ask):
    body = "    value = combine(value, 'a fairly long line of ordinary source code')\n" * 30
    source = "".join(f"def step_{i}(value):\n{body}\n" for i in range(1000))
    assert len(source) > 2_000_000
    hit = ask(project({"big.py": source}), "step_999").hits[0]
    assert (hit.symbol, hit.start) == ("step_999", 999 * 32 + 1)


def test_huge_minified_and_binary_files_are_listed_unread(project):
    files = {
        "app.js": b"var a=1;" * 2_500_000,
        "blob": bytes(20_000_000),
        "b.js": b"a=1;" * 99_999,
        "c.py": b"\0\0\1",
    }
    root = project({**HEALTHY, **files})
    tracemalloc.start()
    paths, skipped, _ = state(root)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert paths == ["healthy.py"]
    reasons = {path: reason.partition(":")[0] for path, reason in skipped.items()}
    assert reasons == {"app.js": "too large", "blob": "too large", "b.js": "minified", "c.py": "binary"}
    assert peak < 10_000_000


def test_a_tree_past_a_limit_is_refused_by_name(project):
    root = project({f"{i}.py": "x = 1\n" for i in range(5)})
    with pytest.raises(InputError, match="limit of 4 files.*NEURALMIND_MAX_FILES"):
        NeuralMind(root, Settings(max_files=4)).query("x")
    assert not (root / ".neuralmind").exists()
    with pytest.raises(InputError, match="limit of 20 bytes.*NEURALMIND_MAX_TREE_BYTES"):
        Index(root, IndexOptions(max_tree_bytes=20)).read(id)
