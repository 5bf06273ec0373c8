"""Three judges on each criterion, blind to the arm."""

import re
from collections.abc import Sequence

from neuralmind.benchmark.files import one_line
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import UNPARSABLE, Request, json_object, user

MET, UNMET, UNDECIDED = "met", "unmet", "undecided"
MAX_TOKENS, LIKELY_TOKENS = 300, 45
SCHEMA = {
    "type": "object",
    "properties": {"reason": {"type": "string"}, "met": {"type": "boolean"}},
    "required": ["reason", "met"],
    "additionalProperties": False,
}


def blinded(answer: str) -> str:
    """Without the ids of memories, which would show that an arm had some."""
    return re.sub(r"\bm[0-9a-f]{8}\b", "…", answer)


def vote(client: Client, judge: str, rubric: str, task: str, criterion: str, answer: str) -> str:
    """Met, unmet, or the way in which the call failed."""
    # As JSON, an answer can't close its quotation and pose as the criterion.
    quoted = one_line({"task": task, "answer": blinded(answer), "criterion": criterion})
    request = Request([user(quoted)], rubric, MAX_TOKENS, schema=SCHEMA, temperature=0)
    reply = client.ask(judge, request, purpose="judge a criterion", likely_tokens=LIKELY_TOKENS)
    if not reply.ok:
        return reply.outcome
    met = (json_object(reply.text) or {}).get("met")
    return (MET if met else UNMET) if isinstance(met, bool) else UNPARSABLE


def majority(votes: Sequence[str]) -> str:
    """Of the whole panel: a judge that gave no verdict doesn't leave the decision to fewer."""
    return next((side for side in (MET, UNMET) if 2 * votes.count(side) > len(votes)), UNDECIDED)
