import json

import pytest

from neuralmind.benchmark.datasets import history
from neuralmind.benchmark.files import read_json, write_json
from neuralmind.errors import InputError

WORDS = ["cents", "euros", "pounds", "francs", "rupees", "pesos"]


@pytest.fixture
def questions(project, git, tmp_path, monkeypatch):
    for name in ("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"):  # a fix's split goes by its hash
        monkeypatch.setenv(name, "2020-01-01T00:00:00Z")
    root = tmp_path / "shop/git"
    for number, word in enumerate(WORDS):
        project({"tax.go": f"package tax\n\nfunc Due() int {{\n\treturn {number}\n}}\n"}, root)
        git(root, "init")
        git(root, "add", ".")
        git(root, "commit", "-m", f"Fix wrong rounding of large {word}")
    write_json(corpus := tmp_path / "shop/corpus.json", {"commit": git(root, "rev-parse", "HEAD")})
    written = [
        {"id": split, "split": split, "q": f"tax {split}", "gold": "tax.go"} for split in ("dev", "test")
    ]
    (tmp_path / "written.json").write_text(json.dumps(written))

    def run(fixes, compared_fixes):
        files = {name: tmp_path / f"{name}.json" for name in ("written", "every", "compared")}
        for name, compared in [("every", None), ("compared", compared_fixes)]:
            history.mine(
                corpus=corpus, count=fixes, written=files["written"], compared=compared, out=files[name]
            )
        return read_json(files["every"]), read_json(files["compared"])

    return run


def test_peers_are_asked_the_written_test_questions_and_the_newest_test_fixes(questions):
    every, compared = questions(fixes=5, compared_fixes=1)
    assert [each["q"].split()[-1] for each in every] == ["dev", "test", *WORDS[:0:-1]]
    held_out = [each for each in every if each["split"] == "test"]
    assert len(held_out) > 2
    assert compared == held_out[:2]


def test_too_few_fixes_is_an_error(questions):
    with pytest.raises(InputError, match="holds 5 usable bug fixes, not 6"):
        questions(fixes=6, compared_fixes=1)
