"""Memory, end to end: a model answers from what each arm recalled, and a judge says yes or no."""

import re
from collections.abc import Sequence
from functools import partial

from neuralmind.benchmark.arms.runner import Sitting, always, run
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import grouped, mean, passes, standings, summarise
from neuralmind.benchmark.paid.judged.comparing import ENDINGS, OURS
from neuralmind.benchmark.paid.judged.rubrics import OFFICIAL_JUDGE, Rubrics
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import CUT_OFF, OK, UNPARSABLE, Reply, Request, user

ANSWER_TOKENS, LIKELY_ANSWER_TOKENS = 400, 40
VERDICT_TOKENS = 10  # as in LongMemEval's protocol


def read_verdict(reply: Reply) -> tuple[str, bool]:
    """By the official rule, a reply that holds "yes" passes, even if it runs on to the limit."""
    if reply.outcome not in (OK, CUT_OFF):
        return reply.outcome, False
    text = reply.text.lower()
    if "yes" in text or re.search(r"\bno\b", text):
        return OK, "yes" in text
    return UNPARSABLE if reply.ok else CUT_OFF, False


def _record(client: Client, design: Json, rubrics: Rubrics, part: str, question: Json, recalled: str) -> Json:
    today = f"Today: {question['date']}\n" if question["date"] else ""
    text = f"<memories>\n{recalled or '(none)'}\n</memories>\n\n{today}Question: {question['q']}"
    reply = client.ask(
        design["answerer"],
        Request([user(text)], design["prompts"]["answer"], ANSWER_TOKENS, temperature=0),
        purpose=f"{part}: answer",
        theirs=[recalled, question["q"]],
        likely_tokens=LIKELY_ANSWER_TOKENS,
    )
    record = {key: question[key] for key in ("id", "category", "abstention")}
    record |= {"input_tokens": reply.input_tokens, "answer": reply.outcome, "judge": None, "correct": False}
    if reply.ok:
        gold = [question["q"], question["answer"]]
        text, theirs = rubrics.fill(question["category"], question["abstention"], *gold, reply.text)
        request = Request([user(text)], max_tokens=VERDICT_TOKENS, temperature=0)
        verdict = client.ask(
            design["grader"], request, purpose=f"{part}: grade", theirs=[*theirs, *gold], likely_tokens=2
        )
        record["judge"], record["correct"] = read_verdict(verdict)
    return record


ACCURACY = {
    "correct": passes("correct"),
    "answerable": passes(lambda record: None if record["abstention"] else record["correct"]),
    "abstention": passes(lambda record: record["correct"] if record["abstention"] else None),
}


def _summary(arm: str, records: Sequence[Json]) -> Json:
    categories = {
        name: summarise(own, ACCURACY)["correct"]
        for name, own in sorted(grouped(records, "category").items())
    }
    return {
        "arm": arm,
        **summarise(records, ACCURACY),
        "categories": categories,
        "category_mean": mean([count["k"] / count["n"] for count in categories.values()]),
        **summarise(records, ENDINGS),
    }


def measure(
    client: Client, design: Json, rubrics: Rubrics, part: str, questions: Sequence[Json]
) -> tuple[Json, list[Json]]:
    """The summary, and a record for each arm and question."""
    grade = partial(_record, client, design, rubrics, part)
    sittings = (
        Sitting([each], {arm: always(text) for arm, text in each["recalled"].items()}, grade)
        for each in questions
    )
    records = list(run(sittings, client.map))
    arms, grader = grouped(records, "arm"), client.models[design["grader"]]
    summary = {
        "official": rubrics.official and grader.id == OFFICIAL_JUDGE and grader.temperature,
        "budget": design["budget"],
        "arms": [_summary(arm, own) for arm, own in arms.items()],
        "comparisons": standings(arms, OURS, ACCURACY["correct"]),
    }
    return summary, records
