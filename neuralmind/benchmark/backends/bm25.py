"""BM25 over symbols: path, name and source, with identifiers split and stemmed."""

from collections.abc import Callable, Iterator, Sequence

from neuralmind.benchmark.backends.common.chunks import Chunk, chunks, windows
from neuralmind.benchmark.backends.common.okapi import Okapi
from neuralmind.benchmark.backends.common.treatment import Scores, Treatment, relative
from neuralmind.benchmark.windows import Setup, Window
from neuralmind.index.tokenizer import question_terms, terms


def scorer(setup: Setup, pieces: Sequence[Chunk]) -> Callable[[str], Scores]:
    # The name counts again beside the source that holds it, as a boosted field would.
    documents = [terms(f"{c.path} {c.symbol} {c.symbol} {c.source}") for c in pieces]
    index = Okapi(documents, setup.options["k1"], setup.options["b"])
    return lambda question: relative(index.scores(list(dict.fromkeys(question_terms(question)))))


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    pieces = chunks(setup.corpus, setup.options["lines"])
    scores, treatment = scorer(setup, pieces), Treatment([chunk.path for chunk in pieces], setup)
    for question in questions:
        yield windows(
            setup, [pieces[at] for at in treatment.order(scores(question), question, matched_only=True)]
        )
