"""The evidence that a reader needs a line, by name. docs/packing.md explains each feature."""

from collections.abc import Sequence

import numpy as np

from neuralmind.graph.link import records as r
from neuralmind.index import static_embeddings
from neuralmind.index.analyzer import term_hash
from neuralmind.index.files.classify import ROLES
from neuralmind.index.parse.document import KINDS
from neuralmind.index.snapshot import Snapshot
from neuralmind.index.tokenizer import terms, word_terms, words
from neuralmind.search.context.lines import SHAPES, Lines
from neuralmind.search.query.parser import Question
from neuralmind.search.rank.features import Features, scaled
from neuralmind.search.retrieve.bm25 import Scores
from neuralmind.search.types import Candidate
from neuralmind.util.arrays import highest, is_among

FLATTENING = 0.4  # of the ranker's chances, which are for one best unit where an answer may have several
MAX_WORDS = 32  # of a question, that are matched by meaning
_LEAST_CHANCE = 1e-5


def worth_of(candidates: Sequence[Candidate]) -> Scores:
    return scaled(np.array([each.chance for each in candidates]) ** FLATTENING)


def _meaning(lines: Lines, question: Question, idf: dict[str, float]) -> Scores:
    """How near each line comes to the question's words, by the table of word vectors."""
    table, asked = static_embeddings.load(), [*question.terms][:MAX_WORDS]
    rows, known = table.find(np.array([*map(term_hash, asked)], np.uint64))
    rarest = max(idf.values(), default=1.0)
    shares = table.in_question[rows] * np.sqrt([idf.get(term, rarest) for term in asked])[known]
    own, in_table = table.find(lines.vocabulary)
    close = np.zeros((len(lines.vocabulary), len(rows)), np.float32)
    close[in_table] = static_embeddings.cosines(table.vectors[own], table.vectors[rows]).clip(0)
    found, (filled, starts) = np.zeros(lines.size), np.unique(lines.holders, return_index=True)
    if len(filled):
        found[filled] = (np.maximum.reduceat(close[lines.terms], starts) * shares).sum(axis=1)
    return scaled(found)


def _word_features(
    lines: Lines, question: Question, idf: dict[str, float], worth: Scores, *, vectors: bool
) -> Features:
    asked = lines.weights_of([*idf], [*idf.values()]) / max(idf.values(), default=1.0)
    guessed = [*{term for guess in question.guesses for term in terms(guess)}]
    whole = [found[-1] for guess in question.guesses for word in words(guess) if (found := word_terms(word))]
    rare = (asked * lines.rarity[: len(asked)])[lines.terms]
    is_guess, is_whole = (lines.weights_of(each, [1] * len(each))[lines.terms] for each in (guessed, whole))
    features = {
        "words": scaled(lines.total(rare)),
        "rarest_word": lines.most(rare),
        "guessed_words": scaled(lines.total(rare * is_guess)),
        "guess": np.minimum(lines.total(is_whole), 2) / 2,
        "rare_guess": lines.most(rare * is_whole),
        "meaning": _meaning(lines, question, idf) if vectors else np.zeros(lines.size),
    }
    # A guess that few lines hold, and that the likeliest units do, is the name of the thing that was asked about.
    in_likely = highest(lines.terms, worth[lines.owners[lines.holders]], len(lines.vocabulary))[lines.terms]
    features["confirmed_guess"] = lines.most(rare * is_whole * in_likely)
    features["unit_guess"] = lines.best_in_unit(features["rare_guess"])[lines.owners]
    features["some_words"] = np.sqrt(features["words"])
    features["words_alone"] = features["some_words"] * (not vectors)
    for name in ("words", "meaning"):
        features[f"{name}_around"] = lines.around(features[name])
    best = lines.best_in_unit(features["words"])[lines.owners]
    features["best_words_of_unit"] = (features["words"] / np.maximum(best, 1e-9)) ** 3
    is_comment = lines.shapes[:, SHAPES.index("is_comment")]
    follows = (features["words"] * is_comment)[:-1] * (lines.owners[1:] == lines.owners[:-1])
    features["after_comment"] = np.append(0, follows) * (1 - is_comment)
    return features


def _unit_features(
    snapshot: Snapshot, lines: Lines, candidates: Sequence[Candidate], question: Question, worth: Scores
) -> Features:
    chances = np.array([each.chance for each in candidates])
    files, kinds = snapshot.file_of[lines.units], snapshot.kinds[lines.units]
    _, file_numbers = np.unique(files, return_inverse=True)
    above, below = lines.best_in_unit(lines.leading_to(worth)), lines.reached_from(worth[lines.owners])
    features = {
        "chance": chances,
        "log_chance": np.log(chances + _LEAST_CHANCE) / 10,
        "rank": 1 / np.arange(1, len(chances) + 1),
        "is_neighbour": (chances == 0) * 1.0,
        "file_chance": np.bincount(file_numbers, chances)[file_numbers] ** FLATTENING,
        "unit_size": np.log(np.bincount(lines.owners, minlength=len(chances)).clip(1)) / 4,
        "unit_uses_likely": above,
        "unit_used_by_likely": below,
        "unit_between": np.sqrt(above * below),
    }
    for kind in ("class", "value", "lines", "key", "section"):
        features[f"in_{kind}"] = (kinds == KINDS.index(kind)) * 1.0
    for role in ("test", "doc", "data", "markup", "translation"):
        features[f"in_{role}"] = (snapshot.roles[files] == ROLES.index(role)) * float(
            role not in question.asks_for
        )
    # Rust keeps its tests beside the code.
    is_inline = np.array([each.unit.name.startswith("tests.") for each in candidates]) * (
        "test" not in question.asks_for
    )
    features["in_test"] = np.maximum(features["in_test"], is_inline)
    return {name: values[lines.owners] for name, values in features.items()}


def first_features(
    snapshot: Snapshot,
    lines: Lines,
    candidates: Sequence[Candidate],
    question: Question,
    idf: dict[str, float],
    *,
    vectors: bool,
) -> Features:
    """What is known of each line from the question and the ranking."""
    features: Features = {"bias": np.ones(lines.size), **dict(zip(SHAPES, lines.shapes.T, strict=True))}
    worth, is_function = worth_of(candidates), snapshot.kinds[lines.units] == KINDS.index("function")
    features |= _word_features(lines, question, idf, worth, vectors=vectors)
    features |= _unit_features(snapshot, lines, candidates, question, worth)
    marked = [at << 32 | n for at, each in enumerate(candidates) for n in each.marks or (each.focus,)]
    is_marked = is_among(lines.owners << 32 | lines.numbers, np.array(marked)) * 1.0
    is_sought = bool(question.only_name or question.printed or question.relation or question.places)
    return features | {
        "heads_function": features["is_heading"] * is_function[lines.owners],
        "heading_asked_for": features["is_heading"] * bool(question.only_name),
        "number_asked_for": features["has_number"] * question.about_a_number,
        "is_marked": is_marked,
        "mark_asked_for": is_marked * is_sought,
        "calls_likely": np.sqrt(lines.leading_to(worth, lines.kinds == r.CALL)),
        "uses_likely": lines.leading_to(worth, lines.kinds != r.CALL),
        "calls_toward_likely": lines.leading_to(lines.best_in_unit(lines.leading_to(worth))),
    }


def second_features(lines: Lines, needs: Scores) -> Features:
    """What follows from a first estimate of each line's need. This is how a flow's hops and a sibling's places meet."""
    mass = -np.expm1(-np.bincount(lines.owners, needs, len(lines.units)))
    toward, reached = np.sqrt(lines.leading_to(mass)), np.sqrt(lines.reached_from(needs))
    by_term = np.bincount(lines.terms, needs[lines.holders], len(lines.vocabulary))
    counts = np.bincount(lines.terms, minlength=len(lines.vocabulary))
    # The mean need of the other lines that hold a term, drawn toward zero where those are few.
    shared = (by_term[lines.terms] - needs[lines.holders]).clip(0) / (counts[lines.terms] + 1)
    return {
        "unit_needed": np.sqrt(mass)[lines.owners],
        "needed_around": np.sqrt(lines.around(needs)),
        "leads_to_needed": toward,
        "unit_leads_to_needed": lines.best_in_unit(toward)[lines.owners],
        "unit_reached": reached[lines.owners],
        "file_needed": np.sqrt(-np.expm1(-np.bincount(lines.files, needs)))[lines.files],
        "share_of_unit": needs / lines.best_in_unit(needs)[lines.owners].clip(1e-9),
        "share_of_file": needs
        / highest(lines.files, needs, lines.size + len(lines.units))[lines.files].clip(1e-9),
        "passes_on": toward * reached[lines.owners],
        "shares_word": np.sqrt(highest(lines.holders, shared, lines.size)),
    }
