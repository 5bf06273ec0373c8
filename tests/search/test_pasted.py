import pytest

from neuralmind import NeuralMind
from neuralmind.search.query.parser import parse_question

FILES = {
    "stock/holds.go": "package stock\n\nfunc (q *Queue) pop() *Hold {\n\treturn q.items[0]\n}\n",
    "stock/store.go": "package stock\n\nfunc save(id string) error {\n\tif err := write(id); err != nil {\n"
    '\t\treturn fmt.Errorf("unable to write the hold back %q: %v", id, err)\n\t}\n\treturn nil\n}\n',
    "stock/store_test.go": 'package stock\n\nfunc TestSave() {\n\twant := "unable to write the hold back"\n}\n',
    "api/server.go": "package api\n\n// ServeRequest recovers from a runtime panic, such as an index out of range.\n"
    'func ServeRequest(request_id, user_id string) {\n\tlog.Error("request failed", "time", now, "level", level)\n'
    "\tstock.Reserve(user_id)\n}\n",
    "lib/mapping.rb": "class Mapping\n  def find_scope!(obj)\n    lookup(obj) or raise Missing\n  end\nend\n",
    "spec/mapping_spec.rb": 'describe Mapping do\n  it "finds" do\n    Mapping.new.find_scope!(user)\n  end\nend\n',
}
PANIC = """panic: runtime error: index out of range [0] with length 0

goroutine 7 [running]:
runtime.goPanicIndex(0x0, 0x0)
\t/usr/local/go/src/runtime/panic.go:114 +0x7c
example.com/shop/stock.(*Queue).pop(0xc000123)
\t/src/stock/holds.go:4 +0x1c
example.com/shop/api.ServeRequest({0x1, 0x2})
\t/src/api/server.go:6 +0x8f5"""
CAUSE = 'checkout: unable to write the hold back \\"h7\\": disk full'


@pytest.mark.parametrize(
    ("pasted", "path", "line"),
    [
        (PANIC, "stock/holds.go", 4),
        (f"prod just did this\n{PANIC}", "stock/holds.go", 4),
        (
            f'{{"time":"2026-02-11T08:14:52Z","level":"ERROR","msg":"request failed","user_id":3,"error":"{CAUSE}"}}',
            "stock/store.go",
            5,
        ),
        (f'time=08:14 level=error msg="request failed" request_id=a1 err="{CAUSE}"', "stock/store.go", 5),
        ("08:14:52 ERROR request failed: unable to write the hold back h7 today", "stock/store.go", 5),
        (
            "the spec fails\nRuntimeError:\n  Missing\n# lib/mapping.rb:3:in 'find_scope!'",
            "lib/mapping.rb",
            3,
        ),
    ],
)
def test_pasted_output_leads_to_the_line_that_made_it(project, pasted, path, line):
    result = NeuralMind(project(FILES)).query(pasted, budget=200)
    assert result.matched and result.hits[0].path == result.quoted[0].path == path
    assert any(span.path == path and span.start <= line <= span.end for span in result.quoted)


def test_a_report_is_not_settled_by_its_trace():
    story = (
        "When two people check out at the same moment, the second of them finds that the queue is empty. " * 2
    )
    assert parse_question(PANIC).printed
    assert (
        not parse_question(f"{story}\n{PANIC}").printed and not parse_question(f"{PANIC}\n\n{story}").printed
    )


@pytest.mark.parametrize(
    "text",
    [
        "what does level=debug do with format=json",
        'why is {"amount": 0, "message": "hello"} rejected',
        "send(payload, timeout=3, reason=None)",
        '{"error": 1, "level": 2}',
    ],
)
def test_settings_and_data_are_no_log_records(text):
    assert parse_question(text).text == text


@pytest.mark.parametrize(
    ("text", "relation"), [("where is ERROR used", "uses"), ("which tests cover utils.py:120", "tests")]
)
def test_a_question_that_names_a_level_or_a_line_is_no_output(text, relation):
    assert (parse_question(text).printed, parse_question(text).relation) == (False, relation)


@pytest.mark.parametrize(
    "words", ["das kommt bei mir immer wieder", "esto me sale en el servidor", "结账的时候报这个错"]
)
def test_output_is_read_as_it_stands_after_words_in_another_language(project, words):
    assert NeuralMind(project(FILES)).query(f"{words}\n{PANIC}").hits[0].symbol == "Queue.pop"
