import pytest

from neuralmind.benchmark.measures.table import figures, table_of
from neuralmind.benchmark.suites.replay import results as report
from neuralmind.benchmark.suites.replay.others import injected
from neuralmind.benchmark.suites.replay.scoring import Quote, named_files, quotes, score_block
from neuralmind.benchmark.suites.replay.tasks import Task, check_task, read_chat, read_tasks
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

# In the shop's tax.py, line 8 looks the rate up and line 11 rounds.
TASK = Task("t", "test", "totals are a cent off", {"tax.py": [[11, 11]]})
LOOKUP, ROUNDING = "    rate = RATES.get(category, 0.2)", "    due = price * rate\n    return round(due, 2)"


@pytest.mark.parametrize(
    ("block", "passed"),
    [
        ("", []),
        ("tax.py:6-11 tax_due", ["named", "first"]),
        ("cart.py, then tax.py.", ["named"]),
        ("old/tax.py and syntax.py", []),
        (f"tax.py:6-11\n{LOOKUP}\n…", ["named", "first", "excerpt_shown", "excerpt_on_gold"]),
        (f"tax.py\n{ROUNDING}", list(report.TESTED)),
        ("tax.py\n10 |    due = price * rate\n11 |    return round(due, 2)", list(report.TESTED)),
        ("post/shipping.py\n    return base * 2 if express else base\ntax.py", ["named", "excerpt_shown"]),
        ("tax.py:6-11\n    return something_that_is_not_in_the_file()", ["named", "first"]),
    ],
)
def test_a_block_is_scored_by_its_text(corpus, block, passed):
    scores = score_block(TASK.lines, block, corpus)
    assert [measure for measure in report.TESTED if scores[measure]] == passed
    assert scores["silent"] is (block == "")


class Files:
    def __init__(self, **texts):
        self.paths = {f"{name}.py": text for name, text in texts.items()}

    def lines(self, path):
        return self.paths[path].split("\n")


def test_a_sixth_file_is_not_named():
    source = Files(a="", b="", c="", d="", e="", tax="")
    assert named_files(" ".join(source.paths), source.paths)[5] == "tax.py"
    assert not score_block(TASK.lines, " ".join(source.paths), source)["named"]


def test_a_repeated_line_is_placed_by_its_heading():
    line = "raise ValueError('the same long message')"
    source = Files(a=f"{line}\nx = 1\n{line}")
    assert quotes(f"a.py:3-3\n{line}", source) == [Quote("a.py", 3, 3)]


def test_a_cut_does_not_count_as_quoted():
    source = Files(a="first_long_line = compute(1, 2)\nthe_bug = 1\nthird_long_line = compute(3, 4)")
    block = "a.py\nfirst_long_line = compute(1, 2)\n…\nthird_long_line = compute(3, 4)"
    assert quotes(block, source) == [Quote("a.py", 1, 1), Quote("a.py", 3, 3)]


def test_on_gold_is_a_share_of_shown_and_silence_stays_in_the_denominator(corpus):
    blocks = ["", "tax.py", f"tax.py\n{ROUNDING}", "post/shipping.py\nreturn base * 2 if express else base"]
    records = [score_block(TASK.lines, block, corpus) | {"tokens": 0} for block in blocks]
    records += [score_block({}, block, corpus) for block in ("", "", "tax.py")]
    summary = figures(table_of(records), report.MEASURES)
    counts = {
        name: (summary[name]["k"], summary[name]["n"]) for name in ("named", "on_gold_of_shown", "silent")
    }
    assert counts == {"named": (2, 4), "on_gold_of_shown": (1, 2), "silent": (2, 3)}

    results = report.ReplayResults(
        arms=[], summaries=[summary | {"arm": report.OURS, "split": "all"}], comparisons=[], records=[]
    )
    assert results.under_floors({"named": 0.5}) == []
    assert results.under_floors({"silent": 0.7}) == ["silent is 2/3, under its floor of 70%"]


def test_changed_lists_new_tasks_and_other_blocks(tmp_path):
    def results(name, **blocks):
        records = [{"arm": report.OURS, "id": id, "block": block} for id, block in blocks.items()]
        summaries = [{"arm": report.OURS, "split": "all"}]
        report.ReplayResults(arms=[], summaries=summaries, comparisons=[], records=records).write(
            tmp_path / name
        )
        return tmp_path / name

    report.gate(
        results("new", a="1", b="3", c="4"), {}, results("old", a="1", b="2"), tmp_path, tmp_path / "out"
    )
    assert (tmp_path / "out").read_text().split() == ["b", "c"]


@pytest.mark.parametrize(
    ("printed", "context"),
    [
        ('{"hookSpecificOutput": {"additionalContext": "a"}}', "a"),
        ("{}", ""),
        ("plain\n", "plain"),
        ("{", "{"),
    ],
)
def test_another_hooks_output_is_read_as_the_client_reads_it(printed, context):
    assert injected(printed) == context


@pytest.mark.parametrize(
    ("symptom", "lines", "cause"),
    [
        ("tax_due is off", {"tax.py": [[11, 11]]}, 'gives away "tax_due"'),
        ("see tax.py", {"tax.py": [[11, 11]]}, 'gives away "tax.py"'),
        ("a cent off", {"tax.py": [[11, 99]]}, "no line 99"),
        ("a cent off", {"vat.py": [[1, 1]]}, 'no file "vat.py"'),
    ],
)
def test_a_task_that_leaks_or_misses_its_tree_is_refused(corpus, symptom, lines, cause):
    with pytest.raises(InputError, match=cause):
        check_task("tasks.yaml", Task("t", "dev", symptom, lines), corpus)


@pytest.mark.parametrize("lines", ["{}", "{a.py: [3, 4]}", "{a.py: [[4, 3]]}", "{a.py: [[0, 1]]}"])
def test_malformed_lines_are_refused(tmp_path, lines):
    (tmp_path / "t.yaml").write_text(f"- {{id: a, split: dev, fix: abc, symptom: s, lines: {lines}}}")
    with pytest.raises(InputError, match="t.yaml: task 1: write lines"):
        read_tasks(tmp_path / "t.yaml")


def test_the_pinned_tasks_are_as_many_as_the_docs_say_and_evenly_split():
    folder = project_dir() / "manifests" / "replay"
    tasks = [task for file in folder.glob("*.yaml") if file.stem != "silent" for task in read_tasks(file)]
    assert len({task.fix for task in tasks}) >= 40
    assert abs(sum(1 if task.split == "dev" else -1 for task in tasks)) <= 1
    assert sum(task.split == "test" for task in read_chat(folder / "silent.yaml")) == 30
