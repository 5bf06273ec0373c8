def longmemeval_sample():
    """A made-up file of LongMemEval's shape, with a question for each of its five judge prompts."""
    kinds = ["multi-session", "temporal-reasoning", "knowledge-update", "single-session-preference"]
    fact = {"role": "user", "content": "My beagle is called Biscuit.", "has_answer": True}
    filler = [{"role": "user", "content": "How long do lentils boil?"}, {"role": "assistant", "content": ""}]
    return [
        {
            "question_id": f"q{n}{'_abs' * (n == 4)}",
            "question_type": kind,
            "question": "What is my beagle called?",
            "answer": "Biscuit",
            "question_date": "2023/06/01 (Thu) 09:00",
            "answer_session_ids": ["answer_1"],
            "haystack_session_ids": ["filler_1", "answer_1"],
            "haystack_dates": ["2023/05/01 (Mon) 10:00", "2023/05/20 (Sat) 02:21"],
            "haystack_sessions": [filler, [fact]],
        }
        for n, kind in enumerate([*kinds, kinds[0]])
    ]
