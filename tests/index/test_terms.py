import pytest

from neuralmind.index.files.classify import role_of
from neuralmind.index.tokenizer import pieces, question_terms, terms


def test_identifiers_are_split_however_they_are_cased():
    assert pieces("parseHTTPHeader_v2") == ["parse", "http", "header", "v", "2"]
    assert terms("getURLs") == terms("GET_URLS") == terms("get_urls")


def test_question_words_are_dropped_unless_they_are_all():
    assert question_terms("how are the cookies merged") == terms("cookie merging")
    assert question_terms("where") == ["where"]


def test_accents_and_their_forms_match():
    assert terms("résumé") == terms("re\u0301sume\u0301") == terms("resume")


@pytest.mark.parametrize(
    ("role", "paths"),
    [
        ("code", "a.py django/test/client.py src/flask/testing.py latest.go run.sh src/contest/a.js"),
        ("test", "tests/a.py a/test_b.py a_test.go a.spec.ts src/test/java/A.java ATest.java test/a.js"),
        ("example", "examples/a.py docs/conf.py"),
        ("doc", "README.md docs/a.rst LICENSE"),
        ("data", "pyproject.toml a/b.json"),
    ],
)
def test_a_path_tells_a_files_role(role, paths):
    assert {path: role_of(path) for path in paths.split()} == dict.fromkeys(paths.split(), role)
