"""Ranking ideas that are off by default. Each is a setting that adds or swaps a stage, for the A/B suite to judge."""

import re
from functools import partial

import numpy as np

from neuralmind.index.files.classify import ROLES
from neuralmind.index.lookup import definitions
from neuralmind.index.snapshot import Numbers, Snapshot
from neuralmind.search.query.parser import Question
from neuralmind.search.rank.features import scaled
from neuralmind.search.rank.stages import Stages
from neuralmind.search.rank.weights import with_overrides
from neuralmind.search.retrieve.bm25 import Mask, Scores, score_keywords
from neuralmind.search.settings import Settings

CODE_LIST_WEIGHT = 2.0
HUB_PENALTY = 2.0
HANDOFF_DOCS = 3
HANDOFF_NAMESAKES = 3
HANDOFF_SHARE = 0.5  # of the gap between a definition and the doc that names it
_NAMED_IN_DOCS = re.compile(r"`[~.]?([A-Za-z_][\w.]*)(?:\(\))?`|\.\. auto\w+:: ([\w.]+)|\b(\w+)\(")


def stages_of(settings: Settings) -> Stages:
    def nothing(snapshot: Snapshot) -> Mask:
        return np.zeros(snapshot.size, np.bool_)

    docs = None if settings.bm25_unified else partial(with_role, role="doc")
    return Stages(
        per_file=settings.l3_per_file,
        weights=with_overrides(settings.weights),
        searched=docs if settings.keywords else nothing,
        vectors=settings.vectors,
        literal=settings.keywords,
        biases=(code_list,) * settings.bm25_code + (hub_penalty,) * settings.hub_dampen,
        gains=(handoff,) * settings.doc_handoff,
        pool_orders=(code_above_docs,) * settings.intent_pool,
        hit_orders=(code_above_docs,) * settings.intent_rules,
    )


def with_role(snapshot: Snapshot, role: str) -> Mask:
    found: Mask = (snapshot.roles == ROLES.index(role))[snapshot.file_of]
    return found


def code_list(snapshot: Snapshot, question: Question) -> Scores:
    """BM25_CODE: a second keyword list, in which docs and tests don't dilute how rare a word is."""
    return CODE_LIST_WEIGHT * scaled(score_keywords(snapshot, question, with_role(snapshot, "code")).unit)


def hub_penalty(snapshot: Snapshot, question: Question) -> Scores:
    """HUB_DAMPEN: a file with far more words than most matches any question, so its units are penalised."""
    words = np.log1p(np.bincount(snapshot.file_of, snapshot.lengths.sum(axis=1), len(snapshot.paths)))
    excess: Scores = np.clip((words - np.median(words)) / np.log(20), 0, 1)
    return -HUB_PENALTY * excess[snapshot.file_of]


def handoff(snapshot: Snapshot, question: Question, scores: Scores, found: Mask) -> Scores:
    """DOC_HANDOFF: what each unit gains from being named in one of the best docs."""
    gains = np.zeros(snapshot.size)
    docs = np.flatnonzero(with_role(snapshot, "doc") & found & np.isfinite(scores))
    for doc in docs[np.argsort(-scores[docs], kind="stable")[:HANDOFF_DOCS]].tolist():
        document, number = snapshot.locate(doc)
        text = "\n".join(document.lines[n - 1] for n in document.own_lines(number))
        for name in dict.fromkeys("".join(groups) for groups in _NAMED_IN_DOCS.findall(text)):
            units = definitions(snapshot, (name.rpartition(".")[2],))
            for unit in units if len(units) <= HANDOFF_NAMESAKES else []:
                if np.isfinite(scores[unit]):
                    gains[unit] = max(gains[unit], HANDOFF_SHARE * (scores[doc] - scores[unit]))
    return gains


def code_above_docs(snapshot: Snapshot, question: Question, units: Numbers) -> Numbers:
    """INTENT_RULES and INTENT_POOL: an order for `units` with docs last, if the question is about code."""
    is_doc = snapshot.roles[snapshot.file_of[units]] == ROLES.index("doc")
    return np.argsort(is_doc & question.about_code, kind="stable")
