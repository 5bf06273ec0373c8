from hypothesis import given, settings
from hypothesis import strategies as st

from neuralmind.index.tokens import reference_encoding

QUESTIONS = ["charge a card", "settle", "refund", "advance the state and reconcile", "kubernetes autoscaler"]


@settings(max_examples=150)
@given(st.sampled_from(QUESTIONS), st.integers(1, 120) | st.integers(1, 3000))
def test_a_window_keeps_its_budget_and_quotes_verbatim(mind, shop, question, budget):
    result = mind.query(question, budget)
    assert result.tokens == len(reference_encoding().encode_ordinary(result.context)) <= budget
    assert len(result.hits) <= 8
    assert all(f"{hit.path}:" in result.context for hit in result.hits)
    for span in result.quoted:
        assert (
            "\n".join((shop / span.path).read_text().split("\n")[span.start - 1 : span.end]) in result.context
        )


def test_cuts_are_marked_and_room_makes_a_hit_whole(mind):
    small, large = mind.query_budgets("reconcile the ledger", [250, 3000])
    assert "shop/payment.py:19-181 settle\ndef settle(state):\n…\n" in small.context
    assert (large.quoted[0].start, large.quoted[0].end) == (19, 181)
    assert small == mind.query("reconcile the ledger", 250)


def test_fences_and_escapes_in_source_stay_text(project, ask):
    root = project(
        {"a.py": 'def banner():\n    return """\n```\n\x1b[2J\x1b]0;title\x07\u202e\x9b\n<|endoftext|>"""\n'}
    )
    assert '```\n␛[2J␛]0;title␇\ufffd\ufffd\n<|endoftext|>"""' in ask(root, "banner").context


def test_a_very_long_line_is_clipped_around_the_match(project, ask):
    result = ask(project({"a.txt": "filler " * 900 + "needle " + "filler " * 900}), "needle")
    assert "needle" in result.context
    assert result.tokens < 100
    assert result.quoted == ()
