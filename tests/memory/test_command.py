import io
import json

import pytest

from neuralmind.cli.main import main


@pytest.fixture
def memory(tmp_path, monkeypatch, capsys):
    """Run `neuralmind memory … --json` in an empty project."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NEURALMIND_VECTORS", "0")
    monkeypatch.setattr("neuralmind.util.progress.show", lambda: None)

    def run(*arguments, status=0):
        assert main(["memory", *arguments, "--json"]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def test_a_memory_from_add_to_forget(memory):
    old = memory("add", "The linter is flake8.", "--pin")["id"]
    new = memory("add", "The linter is ruff.", "--supersedes", old, "--untrusted")["id"]
    assert [each["id"] for each in memory("recall", "linter")["memories"]] == [old]
    memory("approve", new)
    assert [(m["id"], m["text"]) for m in memory("startup")["memories"]] == [(new, "The linter is ruff.")]
    assert [len(memory("list", *flags)["memories"]) for flags in ([], ["--all"], ["--namespace", "x"])] == [
        1,
        2,
        0,
    ]
    memory("forget", new)
    assert memory("recall", "linter")["memories"] == []


def test_export_and_import_through_a_file(memory, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Étape 1\nÉtape 2\n".encode())))
    memory("add", "-", "--skill", "steps", "--namespace", "fr")
    assert memory("export", "all.json")["exported"] == 1
    before = memory("export")
    (tmp_path / "copy").mkdir()
    monkeypatch.chdir(tmp_path / "copy")
    assert memory("import", "../all.json") == {"imported": 1, "quarantined": []}
    assert memory("export") == before and before["memories"][0]["text"] == "Étape 1\nÉtape 2\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["forget", "m12345678"], "No memory has the id"),
        (["recall", " "], "question is empty"),
        (["recall", "x", "--budget", "0"], "budget is 0"),
        (["import", "absent.json"], "absent.json: No such file"),
        (["export", ".neuralmind/memory.db"], "store's own files"),
        (["export", "."], ".: can't be written: Is a directory"),
        (["add", "caf\udce9"], "not text"),
    ],
)
def test_bad_input_exits_with_2(memory, arguments, message):
    assert message in memory(*arguments, status=2)
