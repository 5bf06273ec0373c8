"""`compare`'s page, and the questions that it names."""

import json
from html.parser import HTMLParser

import pytest

from neuralmind.cli.main import main

HOSTILE = '</pre></script><script>alert(1)</script><img src=x onerror="alert(2)">'


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def files(tmp_path):
    same = {"rank": 1, "tokens": 100, "shown": True, "key_shown": True, "symbol_rank": 1}
    changes = {"slips": {"rank": 2}, "cut": {"key_shown": False}, "quiet": {"abstained": True}, "steady": {}}
    for name in ("old", "new"):
        rows = [same | {"q": q} | (changed if name == "new" else {}) for q, changed in changes.items()]
        (tmp_path / f"{name}.json").write_text(json.dumps({"results": rows}))
    return [str(tmp_path / "old.json"), str(tmp_path / "new.json")]


def test_a_question_lost_on_any_measure_is_named(files, capsys):
    assert main(["compare", *files]) == 0
    printed = capsys.readouterr().out
    for line in ("Lost on MRR: slips", "Lost on key lines shown: cut", "Lost on “no good match”: quiet"):
        assert f"- {line}\n" in printed
    assert "steady" not in printed
    main(["compare", *files, "--json"])
    result = json.loads(capsys.readouterr().out)
    assert [(row["id"], row["lost"]) for row in result["changes"]] == [
        ("slips", ["mrr"]),
        ("cut", ["key_shown"]),
        ("quiet", ["no_match"]),
    ]
    assert (result["lost"], result["measure"], result["verdict"]) == ([], "hit@5", "inconclusive")


def test_the_page_says_when_a_window_is_not_at_hand(files, tmp_path):
    assert main(["compare", *files, "--measure", "mrr", "--html", str(tmp_path / "a/page.html")]) == 0
    page = Page(tmp_path / "a/page.html")
    assert [attrs["data-lost"] for _, attrs in page.tags if "data-lost" in attrs] == [
        "mrr",
        "key_shown",
        "no_match",
    ]
    assert page.text.count("not at hand") == 6


def test_the_page_does_not_replace_a_results_file(files, capsys):
    assert main(["compare", *files, "--html", files[0]]) == 2
    assert "one of the results" in capsys.readouterr().err and main(["compare", *files]) == 0


@pytest.mark.slow
def test_both_windows_are_shown_and_repository_text_stays_text(project, cli, tmp_path):
    question = {
        "q": f"where is postage computed {HOSTILE}",
        "kind": HOSTILE,
        "gold": ["post.py"],
        "key_lines": ["post.py:2"],
    }
    root = project(
        {
            "post.py": f"def postage():\n    return '''{HOSTILE} '''\n",
            ".neuralmind.eval.yaml": json.dumps([question]),
        }
    )
    for name, budget in [("old", 800), ("new", 12)]:
        (tmp_path / f"{name}.json").write_text(cli("eval", root, "--json", "--budget", budget).stdout)
    done = cli(
        "compare", tmp_path / "old.json", tmp_path / "new.json", "--html", tmp_path / "page.html", cwd=root
    )
    assert done.returncode == 0, done.stderr
    page = Page(tmp_path / "page.html")
    assert f"return '''{HOSTILE}" in page.text and "not at hand" not in page.text
    assert [tag for tag, _ in page.tags if tag in ("script", "img", "pre")] == ["pre", "pre", "script"]
    assert not [attrs for _, attrs in page.tags if {"src", "href", "onerror"} & set(attrs)]
    for file in root.glob(".neuralmind/windows/*"):
        file.write_text("")
    assert (
        cli(*done.args[3:], cwd=root).returncode == 0 and "not at hand" in Page(tmp_path / "page.html").text
    )
