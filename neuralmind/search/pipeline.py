"""A question in, a window out: parse the question, retrieve candidates, rank them, and pack the best.

The prompt hook and the benchmark call this and not the facade, so they depend on nothing else.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from neuralmind.errors import InputError
from neuralmind.index.indexer import Index
from neuralmind.index.snapshot import Snapshot
from neuralmind.models.registry import AssetUnavailable
from neuralmind.models.token_counter import TokenCounter
from neuralmind.search import gaps
from neuralmind.search.context.render import compose, hit_of
from neuralmind.search.filters import Page, Scope
from neuralmind.search.query.expansion import expand_query
from neuralmind.search.query.guesses import Terms, absent, read_terms, with_guesses
from neuralmind.search.query.parser import Question, parse_question
from neuralmind.search.rank.candidates import Evidence, gain_of, gather
from neuralmind.search.rank.experiments import stages_of
from neuralmind.search.rank.ranker import next_page, rank
from neuralmind.search.rank.stages import Prior, Stages
from neuralmind.search.settings import Settings
from neuralmind.search.types import MAX_HITS, Candidate, Gaps, Ranking, Result
from neuralmind.util.history import Origin

if TYPE_CHECKING:
    from neuralmind.models.minilm import CachedEncoder

T = TypeVar("T")
DEFAULT_BUDGET = 800
ABSENT = "Not in this project:"
_EVERYWHERE, _FIRST_PAGE = Scope(), Page()


class SearchPipeline:
    """Searches the files under `root`, as they are at the time of each question."""

    def __init__(
        self,
        root: Path | str = ".",
        settings: Settings | None = None,
        *,
        index_dir: Path | str | None = None,
        commit: str | None = None,
        prior: Prior | None = None,
        counter: TokenCounter | None = None,
        deep_encoder: "CachedEncoder | None" = None,
        show_hidden: bool = False,
        asked_from: Path | None = None,
        origin: Origin | None = None,
        index: Index | None = None,
        downloads: bool = True,
    ) -> None:
        """Without a `counter`, one is loaded when it is first needed. If that fails, budgets are kept in bytes.

        `index` is another pipeline's, to share. Without `downloads`, no vocabulary is fetched for the counter.
        """
        self.settings = settings or Settings()
        self.index = index or Index(
            root,
            self.settings.index,
            index_dir=index_dir,
            commit=commit,
            show_hidden=show_hidden,
            asked_from=asked_from,
            origin=origin,
        )
        self.root, self.commit, self.prior = self.index.root, commit, prior
        self._counter, self._deep_encoder, self._downloads = counter, deep_encoder, downloads
        self._missing: list[str] = []

    def search(
        self,
        question: str,
        use: Callable[[Snapshot, Question, Evidence | None, Ranking], T],
        scope: Scope = _EVERYWHERE,
        page: Page = _FIRST_PAGE,
        terms: Terms = None,
    ) -> T:
        """Rank the candidates for `question`, and return what `use` makes of them while the index is open."""
        self._check(question)
        parsed, guesses, size = parse_question(question), read_terms(terms), page.limit or MAX_HITS
        deepen = self._deepen

        def answer(snapshot: Snapshot) -> T:
            asked = with_guesses(snapshot, expand_query(snapshot, parsed), guesses)
            if not snapshot.size:
                skipped = (
                    f" ({len(snapshot.skipped):,} skipped; `neuralmind status` says why)"
                    if snapshot.skipped
                    else ""
                )
                self.index.notes.append(f"{self.root} holds no files to search{skipped}.")
                return use(snapshot, asked, None, Ranking())
            stages = self.stages(snapshot)
            # A search for more hits may order the first ones differently. So each earlier page is ranked
            # too, and this page holds the hits that none of them gave.
            given: list[Candidate] = []
            for depth in range(page.offset % size or size, page.offset + size + 1, size):
                evidence = gather(snapshot, asked, stages, scope, depth)
                ranking = rank(snapshot, asked, evidence, stages, depth)
                if deepen:  # reranking changes the order, but not whether there is a match
                    evidence = deepen(snapshot, asked, evidence)
                    ranking = replace(rank(snapshot, asked, evidence, stages, depth), matched=ranking.matched)
                if given:
                    ranking = next_page(ranking, given, size)
                given += ranking.hits
                if not ranking.hits:
                    if given:
                        self.index.notes.append(f"There are only {len(given)} hits, so that page is empty.")
                    break
            return use(
                snapshot,
                asked,
                evidence,
                replace(ranking, is_overview=ranking.is_overview and not page.offset),
            )

        return self.index.read(answer)

    def stages(self, snapshot: Snapshot) -> Stages:
        """The steps of ranking that the settings ask for, with what was learned from use and from git."""
        stages = stages_of(self.settings)
        if self.prior:
            stages = replace(stages, gains=(gain_of(self.prior), *stages.gains))
        return replace(stages, history=self.index.history(snapshot)) if self.settings.history else stages

    def ranked(
        self,
        question: str,
        use: Callable[[Snapshot, Ranking], T],
        limit: int | None = None,
        terms: Terms = None,
    ) -> T:
        """`search`, for callers that need only the ranking."""
        return self.search(
            question, lambda snapshot, _, __, ranking: use(snapshot, ranking), page=Page(limit), terms=terms
        )

    def windows(
        self,
        snapshot: Snapshot,
        ranking: Ranking,
        budgets: Sequence[int],
        scope: Scope = _EVERYWHERE,
        page: Page = _FIRST_PAGE,
    ) -> list[Result]:
        """Pack one ranking into a window for each budget."""
        # With a limit the reader has said how many places they want, and the next page starts after those.
        if page.limit or page.offset:
            ranking = replace(ranking, others=[])
        ranking = self.with_needs(snapshot, ranking, None if page.limit or page.offset else scope)
        results = [self.window(snapshot, ranking, budget, scope) for budget in budgets]
        return (
            [replace(each, hits=[*map(hit_of, ranking.hits)]) for each in results] if page.limit else results
        )

    def with_needs(self, snapshot: Snapshot, ranking: Ranking, scope: Scope | None = _EVERYWHERE) -> Ranking:
        """Weigh the lines of a ranking that will be quoted. Neighbours in the graph join it from within `scope`."""
        if ranking.is_overview or not (ranking.matched or ranking.is_feature_request):
            return ranking
        from neuralmind.search.context.needs import with_needs  # the graph is slow to import

        return with_needs(
            snapshot, ranking, scope.files(snapshot) if scope else None, vectors=self.settings.vectors
        )

    def window(self, snapshot: Snapshot, ranking: Ranking, budget: int, scope: Scope = _EVERYWHERE) -> Result:
        """Pack one window, from a ranking that has its needs.

        It ends with a line on the terms that don't exist, and one on what was not searched. If those need over a
        quarter of the budget, they are notes.
        """
        count, matched = self.count, ranking.matched or ranking.is_feature_request or ranking.is_overview
        missing = absent(snapshot, ranking.question.guesses) if ranking.question else []

        def ending(paths: list[str]) -> tuple[Gaps | None, list[str]]:
            found = gaps.of_question(snapshot, scope, matched=matched, quoted=paths)
            lines = [f"{ABSENT} {', '.join(missing)}"] if missing else []
            return found, [*lines, found.text] if found else lines

        _, most = ending([hit.document.path for hit in ranking.hits])
        cost = count("\n".join(["\n", *most])) + 1 if most else 0
        fits = 4 * cost <= budget
        room = budget - cost if fits else budget
        if ranking.is_overview:
            from neuralmind.search.context.overview import overview

            folder = scope.folders[0] if len(scope.folders) == 1 else ""
            result = overview(snapshot, scope.files(snapshot), folder, room, count)
        else:
            result = compose(snapshot, replace(ranking, matched=matched), room, count)
        found, lines = ending([span.path for span in result.quoted])
        result = replace(result, gaps=found, absent=tuple(missing))
        context = "\n".join([f"{result.context}\n", *lines])
        if not (lines and fits) or (tokens := count(context)) > budget:
            return replace(result, notes=tuple(lines))
        return replace(result, context=context, tokens=tokens)

    def build(self) -> int:
        """Index and link everything now, and read the history, so that no question has to. Returns how many files."""
        from neuralmind.graph.graph import graph_of

        def prepared(snapshot: Snapshot) -> int:
            if snapshot.size:
                graph_of(snapshot)
                self.stages(snapshot)
            return len(snapshot.paths)

        files = self.index.read(prepared)
        _ = self.counter
        return files

    def warm_up(self) -> None:
        """Load all that a question needs, in a process that will go on asking."""
        from neuralmind.search.context.links import links_of

        def load(snapshot: Snapshot) -> None:
            if snapshot.size:
                question = parse_question("read a file")
                links_of(snapshot, gather(snapshot, question, self.stages(snapshot)).units)

        self.index.watch()
        self.index.read(load)

    @property
    def notes(self) -> tuple[str, ...]:
        """Warnings about the last call."""
        problem = self._deep_encoder.cache.problem if self._deep_encoder else ""
        return (*self.index.notes, *self._missing, *filter(None, [problem]))

    @property
    def counter(self) -> TokenCounter | None:
        # A download is tried once. Looking for what another process has fetched costs nothing.
        if not self._counter and not (self._missing and self._downloads):
            try:
                self._counter, self._missing = TokenCounter(None if self._downloads else ()), []
            except AssetUnavailable as error:
                self._missing = [
                    f"Tokens are not counted, so the budget is kept in bytes, which is stricter: {error}"
                ]
        return self._counter

    @property
    def count(self) -> Callable[[str], int]:
        """What measures a text against a budget."""
        return self.counter or _count_bytes

    @cached_property
    def _deepen(self) -> Callable[[Snapshot, Question, Evidence], Evidence] | None:
        if not self.settings.deep:
            return None
        from neuralmind.models.granite import Granite
        from neuralmind.search.rank.rerank import reranked

        self._deep_encoder = self._deep_encoder or Granite()
        return partial(reranked, encoder=self._deep_encoder)

    def _check(self, question: str) -> None:
        if not isinstance(question, str) or not question.strip():
            raise InputError("The question is empty. Say what you are looking for.")
        limit = self.settings.max_question_bytes
        if len(question) > limit or len(question.encode("utf-8", "replace")) > limit:
            raise InputError(
                f"The question is over the limit of {limit:,} bytes. "
                "Cut it to the part that matters, or raise NEURALMIND_MAX_QUESTION_BYTES."
            )


def _count_bytes(text: str) -> int:
    """An upper bound on the tokens, since no token is shorter than a byte."""
    return len(text.encode())
