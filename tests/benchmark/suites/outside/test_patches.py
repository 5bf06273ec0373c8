import difflib

import pytest

from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.patches import Changed, changed_files
from neuralmind.benchmark.suites.swebench.cases import names_path
from neuralmind.errors import InputError

SOURCE = """import os


def first(a):
    a += 1
    return a


class Box:
    def second(self):
        def inner():
            return 2
        return inner()
"""


def diff(old, new, source=SOURCE):
    before, after = source.splitlines(True), source.replace(old, new).splitlines(True)
    return "".join(difflib.unified_diff(before, after, "a/m.py", "b/m.py", n=2))


@pytest.fixture
def tree(project):
    return Corpus.at(project({"m.py": SOURCE}))


@pytest.mark.parametrize(
    ("old", "new", "lines", "functions"),
    [
        ("a += 1", "a += 2", [[5, 5]], ["first"]),
        ("    a += 1\n", "    a += 1\n    a *= 2\n", [[5, 5]], ["first"]),
        ("    return a\n", "    return a\n    raise Never\n", [[6, 6]], ["first"]),
        ("class Box", "def new():\n    pass\n\n\nclass Box", [[6, 6]], []),
        ("import os\n", "import io\nimport os\n", [[1, 1]], []),
        ("return 2", "return 3", [[12, 12]], ["Box.second"]),
    ],
    ids=["replaced", "inserted", "appended", "a new function", "at the top", "nested"],
)
def test_a_change_is_placed_in_the_code_before_it(tree, old, new, lines, functions):
    assert changed_files("x", diff(old, new), tree) == [Changed("m.py", lines, functions)]


def test_a_hunk_with_shifted_line_numbers_is_placed_by_its_text(tree):
    patch = diff("a += 1", "a += 2", "\n" * 7 + SOURCE)
    assert changed_files("x", patch, tree) == [Changed("m.py", [[5, 5]], ["first"])]


def test_an_added_file_is_no_gold(tree):
    assert changed_files("x", "--- /dev/null\n+++ b/new.py\n@@ -0,0 +1 @@\n+x = 1\n", tree) == []


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        (diff("b += 1", "b += 2", SOURCE.replace("a +=", "b +=")), "does not apply"),
        (diff("a += 1", "a += 2").replace("m.py", "gone.py"), "base_commit lacks"),
        (diff("a += 1", "a += 2").rpartition("+    a")[0], "not a unified diff"),
    ],
)
def test_a_patch_that_does_not_fit_is_refused(tree, patch, message):
    with pytest.raises(InputError, match=message):
        changed_files("x", patch, tree)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('File "/usr/lib/site-packages/shop/tax.py", line 3', True),
        (r"C:\Python\shop\tax.py in tax_due", True),
        ("see src/shop/tax.py.", True),
        ("tax.py is wrong", False),
        ("workshop/tax.py", False),
        ("shop/tax.pyi", False),
    ],
)
def test_an_issue_names_a_path_only_in_full(text, named):
    assert names_path(text, "src/shop/tax.py") is named
