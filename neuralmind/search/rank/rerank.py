"""The `deep` setting: a neural encoder reads the best candidates, which takes seconds."""

from dataclasses import replace

import numpy as np

from neuralmind.index.parse.document import Document
from neuralmind.index.snapshot import Numbers, Snapshot
from neuralmind.models.minilm import CachedEncoder
from neuralmind.search.query.parser import Question
from neuralmind.search.rank.candidates import Evidence
from neuralmind.search.rank.diversify import Quota, diversify
from neuralmind.search.rank.ranker import final_scores
from neuralmind.search.retrieve.bm25 import Scores

READ = Quota(16, 4, 6)
PASSAGE_TOKENS, QUESTION_TOKENS = 192, 256
PASSAGE_LINES = 80
FEATURE = "deep_similarity"
BEFORE = "score_before"  # what the fit calls the score that a candidate had without the encoder


def passage(document: Document, number: int) -> str:
    """Return the text that the encoder reads: path, name and lines, without indentation, which would use up tokens."""
    lines = (document.lines[n - 1].strip() for n in document.own_lines(number)[:PASSAGE_LINES])
    return "\n".join([f"{document.path} {document.units[number].name}", *filter(None, lines)])


def encode_candidates(
    snapshot: Snapshot, question: Question, evidence: Evidence, encoder: CachedEncoder
) -> tuple[Numbers, Scores]:
    """Return the pool's indexes of the candidates that the encoder reads, and their similarity to the question."""
    order = np.lexsort((evidence.units, -final_scores(snapshot, question, evidence)))
    read = order[diversify(snapshot.file_of[evidence.units[order]].tolist(), READ)]
    units = evidence.units[read]
    passages = encoder.embed([passage(*snapshot.locate(unit)) for unit in units.tolist()], PASSAGE_TOKENS)
    cosines = passages.astype(np.float64) @ encoder.embed([question.text], QUESTION_TOKENS)[0]
    # Subtract the lowest similarity, so that the candidates which were not read stay behind.
    return read, cosines - cosines.min()


def reranked(snapshot: Snapshot, question: Question, evidence: Evidence, encoder: CachedEncoder) -> Evidence:
    if not len(evidence.units):
        return evidence
    read, leads = encode_candidates(snapshot, question, evidence, encoder)
    values = np.zeros(len(evidence.units))
    values[read] = leads
    return replace(evidence, features=evidence.features | {FEATURE: values})
