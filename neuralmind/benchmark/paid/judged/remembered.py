"""Memory, end to end: a model answers from what each arm recalled, and a judge says yes or no."""

import re
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from neuralmind.benchmark.files import Json, Record
from neuralmind.benchmark.measures.table import (
    Table,
    figures,
    numbers,
    passes,
    standings,
    summarise,
    table_of,
)
from neuralmind.benchmark.paid.judged.answerability import endings
from neuralmind.benchmark.paid.judged.rubrics import OFFICIAL_JUDGE, Rubrics
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import CUT_OFF, OK, UNPARSABLE, Reply, Request, user
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.windows import OURS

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
    "answerable": passes(lambda table: numbers(table, "correct").where(numbers(table, "abstention") == 0)),
    "abstention": passes(lambda table: numbers(table, "correct").where(numbers(table, "abstention") == 1)),
}


def _summary(arm: str, table: Table) -> Row:
    by_category = summarise(table.sort_values("category", kind="stable"), ACCURACY, ["category"])
    rates = {row["category"]: row["correct"] for row in by_category}
    average = fmean(each.share for each in rates.values())
    return Row(arm=arm, **figures(table, ACCURACY), categories=rates, category_mean=average, **endings(table))


def measure(
    client: Client, design: Json, rubrics: Rubrics, part: str, questions: Sequence[Record]
) -> tuple[Record, list[Record]]:
    """The summary, and a record for each arm and question."""
    grade = partial(_record, client, design, rubrics, part)
    prompts = [(arm, question, text) for question in questions for arm, text in question["recalled"].items()]
    records = client.map(lambda each: {"arm": each[0]} | grade(each[1], each[2]), prompts)
    table, grader = table_of(records), client.models[design["grader"]]
    summary = {
        "official": rubrics.official and grader.id == OFFICIAL_JUDGE and grader.temperature,
        "budget": design["budget"],
        "arms": [_summary(arm, own) for arm, own in table.groupby("arm", sort=False)],
        "comparisons": standings(table, OURS, ACCURACY["correct"]),
    }
    return summary, records
