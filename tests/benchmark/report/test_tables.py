"""Tables are built in Python, from the types of the values."""

from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.report.retrieval_tables import ranking
from neuralmind.benchmark.report.tables import pivot, table
from neuralmind.benchmark.results import Estimate, Row


def cells(markdown):
    return [line[2:-2].split(" | ") for line in markdown.splitlines() if not line.startswith("|-")]


def test_each_value_is_written_as_its_type_asks():
    row = Row(name="a|<b>", found=rate(1, 2), ratio=Estimate(value=2, low=1, high=3), tokens=1234.5, ok=False)
    columns = {
        "Name": "name",
        "Found": "found",
        "Ratio": "ratio:.1f×",
        "Sent": "{tokens} tokens",
        "OK": "ok",
        "Old": "gone",
    }
    assert cells(table([row], columns))[1] == [
        r"a\|\<b\>",
        "50% (1/2; 9–91)",
        "2.0× (1.0 to 3.0)",
        "1,234 tokens",
        "no",
        "–",
    ]


def test_a_value_that_looks_like_a_column_stays_text():
    assert cells(table([{"a": "{b}", "b": "secret"}], {"A": "a"}))[1] == ["{b}"]


def test_a_pivot_leaves_a_dash_where_there_is_no_row():
    rows = [{"arm": "x", "at": 1, "n": 5}, {"arm": "y", "at": 2, "n": 6}]
    assert cells(pivot(rows, {"Arm": "arm"}, "at", "n")) == [
        ["Arm", "1", "2"],
        ["x", "5", "–"],
        ["y", "–", "6"],
    ]


def test_failures_are_counted_out_of_all_the_questions():
    row = Row(arm="peer", n=112, abstained=rate(0, 18), errors=130, mrr=0.0)
    assert cells(ranking([row]))[1][0] == "peer (130 of 130 failed)"
