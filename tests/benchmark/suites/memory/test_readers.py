import json

import pytest

from neuralmind import InputError, Memories
from neuralmind.benchmark.suites.memory.haystacks import ingest
from neuralmind.benchmark.suites.memory.locomo import read_locomo
from neuralmind.benchmark.suites.memory.longmemeval import read_longmemeval


def written(tmp_path, value):
    (tmp_path / "data.json").write_text(json.dumps(value))
    return tmp_path / "data.json"


def locomo(name="conv-99"):
    conversation = {
        "session_10_date_time": "12:05 am on 1 June, 2023",
        "session_10": [
            {"speaker": "B", "dia_id": "D10:1", "text": "Look.", "blip_caption": "a kiln", "query": "LEAK"}
        ],
        "session_2_date_time": "1:56 pm on 8 May, 2023",
        "session_2": [{"speaker": "A", "dia_id": f"D2:{n}", "text": f"Turn {n}."} for n in (1, 2)],
        "session_11_date_time": "1:00 pm on 2 June, 2023",
    }
    rows = [
        {"answer": 2022, "evidence": ["D2:1; D10:1"], "category": 2},
        {"answer": "x", "evidence": ["D:2:2", "D", "D2:02", "D9:9"], "category": 1},
        {"answer": "x", "evidence": [], "category": 3},
        {"adversarial_answer": "wrong", "evidence": ["D2:1"], "category": 5},
    ]
    qa = [row | {"question": "What?"} for row in rows]
    return {"sample_id": name, "conversation": conversation, "qa": qa, "observation": "LEAK"}


def longmemeval(name="q1"):
    return {
        "question_id": name,
        "question_type": "multi-session",
        "question": "How many kilns?",
        "answer": 3,
        "question_date": "2023/06/01 (Thu) 10:00",
        "answer_session_ids": ["answer_1"],
        "haystack_session_ids": ["filler", "answer_1"],
        "haystack_dates": ["2023/05/21 (Sun) 09:00", "2023/05/20 (Sat) 02:21"],
        "haystack_sessions": [
            [{"role": "user", "content": ""}],
            [
                {"role": "user", "content": "I own 3 kilns.", "has_answer": True},
                {"role": "assistant", "content": "Nice."},
            ],
        ],
    }


def test_locomos_odd_rows_are_read_and_its_summaries_are_not(tmp_path):
    haystack, tuning = read_locomo(written(tmp_path, [locomo(), locomo("conv-26")]))
    assert (haystack.split, tuning.split) == ("test", "dev")
    assert [turn.text for turn in haystack.turns] == ["A: Turn 1.", "A: Turn 2.", "B: Look. [image: a kiln]"]
    assert [turn.time for turn in haystack.turns[1:]] == ["2023-05-08T13:56:00", "2023-06-01T00:05:00"]
    assert [(q.answer, q.evidence, q.unanswerable) for q in haystack.questions] == [
        ("2022", ("conv-99/D2:1", "conv-99/D10:1"), False),
        ("x", ("conv-99/D2:2",), False),
        ("x", (), False),
        ("wrong", ("conv-99/D2:1",), True),
    ]


def test_longmemevals_labels_never_reach_the_store(tmp_path):
    haystack, abstaining = read_longmemeval(written(tmp_path, [longmemeval(), longmemeval("q2_abs")]))
    (question,) = haystack.questions
    assert [turn.text for turn in haystack.turns if turn.id in question.evidence] == ["user: I own 3 kilns."]
    assert (question.answer, question.unanswerable, abstaining.questions[0].unanswerable) == (
        "3",
        False,
        True,
    )
    assert len(ingest(memories := Memories(tmp_path), abstaining.turns)) == 3
    assert "answer" not in memories.export() and "_abs" not in memories.export()


@pytest.mark.parametrize(
    ("read", "value", "message"),
    [
        (read_locomo, {}, "is not a LoCoMo file"),
        (read_locomo, [longmemeval()], "entry 1 is not in LoCoMo's shape: it has no 'sample_id'"),
        (read_longmemeval, [longmemeval(), longmemeval()], "used twice"),
        (read_longmemeval, [longmemeval() | {"haystack_dates": []}], "differ in length"),
        (read_longmemeval, [longmemeval() | {"question": None}], "stands where text should"),
    ],
)
def test_a_file_of_another_shape_is_refused(tmp_path, read, value, message):
    with pytest.raises(InputError, match=f"data.json: .*{message}"):
        read(written(tmp_path, value))


def test_a_longmemeval_file_runs_from_its_shape_to_a_page(tmp_path, encoder, monkeypatch, page):
    from neuralmind.benchmark.suites.memory import distractors

    monkeypatch.setattr(distractors, "shared_encoder", lambda _: encoder)
    data = written(tmp_path, [longmemeval(), longmemeval("q2_abs")])
    distractors.write_results("longmemeval", data, ["0", "all"], None, tmp_path, tmp_path / "results.json")
    assert "kilns" not in (tmp_path / "results.json").read_text()
    assert "| ours † | 100% (1/1; 21–100) |" in page("longmemeval", tmp_path / "results.json")
