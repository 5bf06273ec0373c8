import json
import os
import pty
import socket
import subprocess
import sys

import pytest

from neuralmind.cli.main import main
from neuralmind.models import registry

FILES = {
    "src/模块.py": "def brew(cup):\n    return 'café'\n",
    "src/use.py": "def morning():\n    brew(1)\n",
    ".env": "A=1\n",
}
COMMAND = [sys.executable, "-m", "neuralmind"]


@pytest.fixture
def root(project, git, monkeypatch):
    root = project(FILES)
    git(root, "init")
    monkeypatch.chdir(root / "src")
    monkeypatch.setenv("NEURALMIND_LEXICAL", "1")
    return root


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_query_answers_for_the_work_tree_around_it(root, printed):
    result = printed("query", "--budget", 200, "brew", "--in", ".")
    assert result["hits"][0] == {"path": "src/模块.py", "start": 1, "end": 2, "symbol": "brew"}
    assert "return 'café'" in result["context"]
    assert 0 < result["tokens"] <= 200
    assert printed("query", root, "--in", "src", "brew") == result


def test_status_outline_refs_and_build(root, printed):
    assert printed("build")["files"] == 2
    assert printed("status")["skipped"] == [{"path": ".env", "reason": "may hold secrets"}]
    assert [entry["path"] for entry in printed("outline")["entries"]] == ["src/use.py", "src/模块.py"]
    for arguments in (["use.py"], ["src/use.py"], [root, "src/use.py"]):
        assert [symbol["symbol"] for symbol in printed("outline", *arguments)["symbols"]] == ["morning"]
    assert [(use["symbol"], use["line"]) for use in printed("refs", "brew")["references"]] == [("morning", 2)]


@pytest.mark.parametrize("question", [["--", "--brew"], [".", "--", "-brew"], ["--verbose brew"]])
def test_a_question_may_look_like_a_flag(root, capsys, question):
    assert main(["query", *question]) == 0
    assert "brew" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["query", ""], "question is empty"),
        (["query", "nowhere", "brew"], "nowhere: no such file or folder"),
        (["query", "brew", "--config", "nope"], '"nope" is not a config'),
        (["outline", "../.env"], ".env: skipped: may hold secrets"),
        (["refs", "**"], "not a name"),
    ],
)
def test_bad_input_is_one_message_and_status_2(root, capsys, arguments, message):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, message in err) == ("", True)


def test_an_empty_folder_says_so(tmp_path, capsys):
    assert main(["query", str(tmp_path), "anything"]) == 0
    assert "holds no files to search" in capsys.readouterr().err


def test_a_huge_question_on_stdin_is_refused(root, cli):
    done = cli("query", "-", input="word " * 300_000)
    assert (done.returncode, "NEURALMIND_MAX_QUESTION_BYTES" in done.stderr) == (2, True)


def test_the_c_locale(root, cli):
    done = cli("query", "café", env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert "src/模块.py:1-2 brew" in done.stdout
    assert "\x1b" not in done.stdout


def test_colour_on_a_terminal(root):
    reader, writer = pty.openpty()
    subprocess.run(
        [*COMMAND, "query", "brew"], stdout=writer, env={**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    )
    assert "\x1b[35msrc/模块.py\x1b[32m:1-2" in os.read(reader, 4096).decode()


def test_a_closed_pipe_is_no_error(root):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "outline"], stdout=writer, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (0, "Indexing 2 files\n")


@pytest.mark.parametrize("vocabulary", [True, False])
def test_with_no_model_and_no_network_the_answer_is_the_same(root, cli, tmp_path, vocabulary):
    if vocabulary:
        (tmp_path / "cache").mkdir()
        (tmp_path / "cache/vocabulary").symlink_to(
            registry.vocabulary_file(registry.sources_from_environment()).parent
        )
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        offline = {
            "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "NEURALMIND_CACHE_DIR": str(tmp_path / "cache"),
            "NEURALMIND_SOURCES": "hub",
            **dict.fromkeys(["NEURALMIND_LEXICAL", "NEURALMIND_MODEL_DIR", "TIKTOKEN_CACHE_DIR"], ""),
        }
        done = cli("query", "brew", "--json", env=offline)
    result = json.loads(done.stdout)
    assert "return 'café'" in result["context"]
    assert (
        result["hits"]
        == json.loads(cli("query", "brew", "--json", env={"NEURALMIND_LEXICAL": ""}).stdout)["hits"]
    )
    assert bool(result["notes"]) != vocabulary
    assert (result["tokens"] is not None) == vocabulary


def test_querying_imports_nothing_of_the_pipeline(root, cli):
    done = cli("query", "brew a cup", env={"PYTHONPROFILEIMPORTTIME": "1", "NEURALMIND_LEXICAL": ""})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "numpy" in imported
    assert imported.isdisjoint(
        [
            "snakemake",
            "pandas",
            "scipy",
            "git",
            "jinja2",
            "matplotlib",
            "neuralmind.benchmark",
            "onnxruntime",
            "tokenizers",
        ]
    )
