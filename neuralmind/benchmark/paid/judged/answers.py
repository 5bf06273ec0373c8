"""Can a question be answered from a window alone? One call answers, and another grades it blind."""

from collections.abc import Sequence
from dataclasses import dataclass

from neuralmind.benchmark.datasets.cases import Answer, Case
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import OK, UNPARSABLE, Request, json_object, user
from neuralmind.benchmark.windows import Window
from neuralmind.index.parse.chunker import parse

MAX_QUOTES = 3
MAX_QUOTE_CHARACTERS = 600
MAX_REFERENCE_LINES = 200
ANSWER_TOKENS, VERDICT_TOKENS = 700, 300
LIKELY_ANSWER_TOKENS, LIKELY_VERDICT_TOKENS = 180, 70


def _object(**properties: Json) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


_ANSWER = _object(
    sufficient={"type": "boolean"},
    answer={"type": "string"},
    quotes={"type": "array", "items": {"type": "string"}},
)
_VERDICT = _object(
    reason={"type": "string"}, score={"type": "integer", "enum": [0, 1, 2]}, grounded={"type": "boolean"}
)


@dataclass(frozen=True)
class Question:
    corpus: str
    case: Case
    reference: str


def context_of(window: Window, tree: Corpus) -> str:
    """The text that an agent would get. As it leaves the machine, credentials in whole files are blanked."""
    if window.error is not None:
        return ""
    whole = [line for path in window.whole for line in [path, *tree.lines(path)]]
    return "\n".join([window.text, *whole]).strip("\n")


def _span(answer: Answer, tree: Corpus) -> tuple[int, int]:
    """A symbol with its signature and docstring, which its answering lines leave out."""
    units = parse(answer.path, tree.text(answer.path) or "").units if answer.symbol else []
    numbers = [n for unit in units if unit.name == answer.symbol for n in (unit.start, unit.end)]
    numbers += [n for n, _ in answer.lines]
    return min(numbers), max(numbers)


def reference_of(case: Case, tree: Corpus) -> str:
    """The gold symbols' source, or the start of each gold file where the question names no symbol."""
    parts = [(f"{a.path} {a.symbol}".strip(), a.path, *_span(a, tree)) for a in case.answers]
    shown = []
    for title, path, first, last in parts or [(path, path, 1, len(tree.lines(path))) for path in case.gold]:
        lines = tree.lines(path)[first - 1 : last]
        cut = ["[the rest is cut]"] if len(lines) > MAX_REFERENCE_LINES else []
        shown.append("\n".join([title, *lines[:MAX_REFERENCE_LINES], *cut]))
    return "\n\n".join(shown)


def found_quotes(quotes: Sequence[str], context: str) -> list[str]:
    """Those that the context really holds, its spacing aside."""
    flat = " ".join(context.split())
    tidy = [" ".join(quote.split()) for quote in quotes[:MAX_QUOTES]]
    return [quote[:MAX_QUOTE_CHARACTERS] for quote in tidy if quote and quote in flat]


def read_answer(text: str) -> Json | None:
    reply = json_object(text) or {}
    quotes = reply.get("quotes", [])
    if type(reply.get("sufficient")) is not bool or not isinstance(reply.get("answer", ""), str):
        return None
    if not isinstance(quotes, list) or not all(isinstance(quote, str) for quote in quotes):
        return None
    return {"sufficient": reply["sufficient"], "answer": reply.get("answer", ""), "quotes": quotes}


def read_verdict(text: str) -> Json | None:
    reply = json_object(text) or {}
    if type(reply.get("score")) is int and 0 <= reply["score"] <= 2 and type(reply.get("grounded")) is bool:
        return {"score": reply["score"], "grounded": reply["grounded"]}
    return None


def answer_and_grade(client: Client, design: Json, question: Question, context: str | None) -> Json:
    """One record. `context` is None in the arm that has only what the model already knows."""
    case, prompts = question.case, design["prompts"]
    given = "" if context is None else f"<context>\n{context}\n</context>\n\n"
    request = Request(
        [user(f"{given}Repository: {question.corpus}\nQuestion: {case.q}")],
        system=f"{prompts['from_memory' if context is None else 'from_context']}\n\n{prompts['reply']}",
        max_tokens=ANSWER_TOKENS,
        schema=_ANSWER,
        temperature=0,
    )
    theirs = [context or "", case.q]
    reply = client.ask(
        design["answerer"],
        request,
        purpose="answerability: answer",
        theirs=theirs,
        likely_tokens=LIKELY_ANSWER_TOKENS,
    )
    answer = read_answer(reply.text) if reply.ok else None
    if client.dry_run and reply.ok and not answer:
        answer = {"sufficient": True, "answer": reply.text, "quotes": []}
    record: Json = {"corpus": question.corpus, "id": case.id, "answerable": bool(case.gold)}
    record |= {"answer": UNPARSABLE if reply.ok and not answer else reply.outcome, "judge": None}
    record |= {"declined": bool(answer and not answer["sufficient"]), "score": 0, "grounded": False}
    record |= {"input_tokens": reply.input_tokens}
    if not answer or record["declined"] or not case.gold:
        return record
    return record | _grade(
        client, design, question, answer["answer"], found_quotes(answer["quotes"], context or "")
    )


def _grade(client: Client, design: Json, question: Question, answer: str, quotes: list[str]) -> Json:
    # A window's layout would give its backend away, so the judge sees only the quotes that were found in it.
    sections = {
        "question": question.case.q,
        "reference": question.reference,
        "answer": answer,
        "evidence": "\n".join(quotes) or "(none)",
    }
    text = "\n\n".join(f"<{name}>\n{body}\n</{name}>" for name, body in sections.items())
    request = Request(
        [user(text)], design["prompts"]["rubric"], VERDICT_TOKENS, schema=_VERDICT, temperature=0
    )
    theirs = [question.case.q, question.reference, *quotes]
    reply = client.ask(
        design["grader"],
        request,
        purpose="answerability: grade",
        theirs=theirs,
        likely_tokens=LIKELY_VERDICT_TOKENS,
    )
    if not reply.ok or not (verdict := read_verdict(reply.text)):
        return {"judge": UNPARSABLE if reply.ok else reply.outcome}
    return {"judge": OK, "score": verdict["score"], "grounded": verdict["grounded"] and bool(quotes)}
