"""What both kinds of judged answer report of their arms."""

from neuralmind.benchmark.measures.table import Measure, cost
from neuralmind.benchmark.paid.models.messages import count_outcomes

OURS = "neuralmind"
# The mean size of the prompts that were sent, and how the calls ended.
ENDINGS = {
    "input_tokens": cost(lambda record: record["input_tokens"] or None),
    "answers": Measure("answer", count_outcomes),
    "verdicts": Measure(lambda record: record["judge"] or None, count_outcomes, empty=count_outcomes([])),
}
