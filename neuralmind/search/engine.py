"""The Python API."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, Unpack

from neuralmind.errors import InputError
from neuralmind.index.assets import AssetUnavailable
from neuralmind.index.index import Index
from neuralmind.index.tokens import TokenCounter
from neuralmind.index.view import View
from neuralmind.search import gaps
from neuralmind.search.candidates import Evidence, gain_of, gather
from neuralmind.search.experiments import stages_of
from neuralmind.search.forms import translated
from neuralmind.search.mentions import name_parts
from neuralmind.search.question import Question, read_question
from neuralmind.search.ranked import MAX_HITS, Candidate, Ranking
from neuralmind.search.ranking import following, rank
from neuralmind.search.results import Result
from neuralmind.search.scope import Filters, Page, Scope, Texts, check_count
from neuralmind.search.settings import Settings
from neuralmind.search.stages import Prior
from neuralmind.search.window import compose, hit_of

# What a query does without is imported by the method that needs it.
if TYPE_CHECKING:
    from neuralmind.index.encoder import CachedEncoder, Encoder
    from neuralmind.search.explanation import Explanation
    from neuralmind.search.finding import Matches
    from neuralmind.search.references import References
    from neuralmind.search.showing import Shown

T = TypeVar("T")
DEFAULT_BUDGET = 800


class NeuralMind:
    """Answers questions about the files under `root`, as they are at the time of each question."""

    def __init__(
        self,
        root: Path | str = ".",
        settings: Settings | None = None,
        *,
        index_dir: Path | str | None = None,
        encoder: "Encoder | None" = None,
        commit: str | None = None,
        lexical_fallback: bool = True,
        prior: Prior | None = None,
        deep_encoder: "CachedEncoder | None" = None,
        show_hidden: bool = False,
        asked_from: Path | None = None,
    ) -> None:
        self.settings = settings or Settings()
        self.index = Index(
            root,
            self.settings.index,
            index_dir=index_dir,
            commit=commit,
            show_hidden=show_hidden,
            asked_from=asked_from,
        )
        self.root = self.index.root
        self._on_disk = None if commit else self.root
        self._given_encoder, self._deep_encoder = encoder, deep_encoder
        self.prior = prior
        self._fall_back = lexical_fallback
        self._missing: list[str] = []

    def query(
        self,
        question: str,
        budget: int = DEFAULT_BUDGET,
        within: Texts = None,
        limit: int | None = None,
        *,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> Result:
        """The code that answers `question`, in at most `budget` tokens, from the folders `within` if given.

        `hits` are those that the window names, at most eight. With `limit`, they are up to that many, named or not.
        """
        return self.query_budgets(question, [budget], within, limit, offset=offset, **filters)[0]

    def query_budgets(
        self,
        question: str,
        budgets: Sequence[int],
        within: Texts = None,
        limit: int | None = None,
        *,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> list[Result]:
        """One ranking, and its window at each budget."""
        for budget in budgets:
            check_count("budget", budget, "tokens")
        scope = Scope.of(self.root, within, **filters)

        def windows(view: View, _: Question, __: Evidence | None, ranking: Ranking) -> list[Result]:
            # With a limit the reader has said how many places they want, and the next page starts after those.
            ranking = replace(ranking, others=[]) if limit or offset else ranking
            results = [self._window(view, ranking, budget, scope) for budget in budgets]
            return [replace(r, hits=[*map(hit_of, ranking.hits)]) if limit else r for r in results]

        results = self._search(question, windows, scope, Page(limit, offset))
        return [
            replace(r, tokens=r.tokens if self.counter else None, notes=(*r.notes, *self.notes))
            for r in results
        ]

    def ranked(
        self,
        question: str,
        use: Callable[[View, Ranking], T],
        within: Texts = None,
        limit: int | None = None,
    ) -> T:
        """Rank on a fresh view and hand both to `use`, for callers that lay out their own window."""
        scope = Scope.of(self.root, within)
        return self._search(question, lambda view, _, __, ranking: use(view, ranking), scope, Page(limit))

    def explain(
        self,
        question: str,
        gold: Sequence[str] = (),
        budget: int = DEFAULT_BUDGET,
        within: Texts = None,
        limit: int | None = None,
        **filters: Unpack[Filters],
    ) -> "Explanation":
        """Why the best candidates rank as they do, and what became of each `FILE[::symbol]` of `gold`."""
        from neuralmind.search.explanation import explain

        check_count("budget", budget, "tokens")
        scope = Scope.of(self.root, within, **filters)

        def explained(
            view: View, asked: Question, evidence: Evidence | None, ranking: Ranking
        ) -> "Explanation":
            if not evidence:
                raise InputError(self.index.notes[-1])
            return explain(view, asked, evidence, ranking, self._window(view, ranking, budget, scope), gold)

        return self._search(question, explained, scope, Page(limit))

    def find(
        self,
        text: str,
        within: Texts = None,
        limit: int | None = None,
        *,
        regex: bool = False,
        ignore_case: bool = False,
        context: int | None = None,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> "Matches":
        """Every line that holds `text`, most useful first."""
        from neuralmind.search.finding import find

        scope, page = Scope.of(self.root, within, **filters), Page(limit, offset)
        return self.index.read(
            lambda view: find(
                view, self._on_disk, text, scope, page, regex=regex, ignore_case=ignore_case, context=context
            )
        )

    def show(self, place: str) -> "Shown":
        """FILE, FILE:START-END, FILE::symbol or a name, verbatim."""
        from neuralmind.search.showing import show

        return self.index.read(lambda view: show(view, self.root, place))

    def references(
        self,
        name: str,
        within: Texts = None,
        limit: int | None = None,
        *,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> "References":
        """Where a name is defined, used and implemented."""
        from neuralmind.search.references import references

        scope, page = Scope.of(self.root, within, **filters), Page(limit, offset)

        def found_in(view: View) -> "References":
            found = references(view, name, scope, page)
            paths = [each.path for each in [*found.definitions, *found.implementers]]
            paths += [each.path for each in [*found.references, *found.mentions]]
            own_name = name_parts(name)[-1]
            return replace(
                found, gaps=gaps.of_text(view, self._on_disk, scope, own_name, found=paths, quoted=paths)
            )

        return self.index.read(found_in)

    def _window(self, view: View, ranking: Ranking, budget: int, scope: Scope) -> Result:
        """The gaps are part of the window, or of the notes if they would take over a quarter of it."""
        count = self.counter or _most_tokens
        ranking = replace(ranking, matched=ranking.matched or ranking.is_feature_request)
        likely = [hit.document.path for hit in ranking.hits]
        if not (most := gaps.of_question(view, scope, matched=ranking.matched, quoted=likely)):
            return compose(view, ranking, budget, count)
        cost = count(f"\n\n{most.text}") + 1
        fits = 4 * cost <= budget
        result = compose(view, ranking, budget - cost if fits else budget, count)
        quoted = [span.path for span in result.quoted]
        if not (found := gaps.of_question(view, scope, matched=ranking.matched, quoted=quoted)):
            return result
        context = f"{result.context}\n\n{found.text}"
        if not fits or count(context) > budget:
            return replace(result, gaps=found, notes=(found.text,))
        return replace(result, context=context, tokens=count(context), gaps=found)

    def _search(
        self,
        question: str,
        use: Callable[[View, Question, Evidence | None, Ranking], T],
        scope: Scope,
        page: Page,
    ) -> T:
        self._check(question)
        read, size = read_question(question), page.limit or MAX_HITS
        stages, deepen = stages_of(self.settings), self._deepen
        if self.prior:
            stages = replace(stages, gains=(gain_of(self.prior), *stages.gains))

        def answer(view: View) -> T:
            asked = translated(view, read)
            if not view.size:
                skipped = (
                    f" ({len(view.skipped):,} skipped; `neuralmind status` says why)" if view.skipped else ""
                )
                self.index.notes.append(f"{self.root} holds no files to search{skipped}.")
                return use(view, asked, None, Ranking())
            # A deeper search may order the first hits otherwise, so a page is what the ones before it didn't give.
            given: list[Candidate] = []
            for depth in range(page.offset % size or size, page.offset + size + 1, size):
                evidence = gather(view, asked, stages, scope, depth)
                ranking = rank(view, asked, evidence, stages, depth)
                if deepen:  # it changes the order, and not whether there is a match
                    evidence = deepen(view, asked, evidence)
                    ranking = replace(rank(view, asked, evidence, stages, depth), matched=ranking.matched)
                if given:
                    ranking = following(ranking, given, size)
                given += ranking.hits
                if not ranking.hits:
                    if given:
                        self.index.notes.append(f"There are only {len(given)} hits, so that page is empty.")
                    break
            return use(view, asked, evidence, ranking)

        return self.index.read(answer)

    def build(self) -> int:
        """Index everything now, so that no question has to. Gives the number of files."""
        files = self.index.read(lambda view: len(view.paths))
        _ = self.counter
        return files

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about the last call."""
        problem = self._deep_encoder.cache.problem if self._deep_encoder else ""
        return (*self.index.notes, *self._missing, *filter(None, [problem]))

    @cached_property
    def encoder(self) -> "Encoder | None":
        """MiniLM, for the caller's own texts. Searching doesn't use it."""
        from neuralmind.index.encoder import Encoder

        if not self.settings.vectors:
            return None
        try:
            return self._given_encoder or Encoder()
        except AssetUnavailable as error:
            if not self._fall_back:
                raise
            self._missing.append(f"There is no encoder: {error}")
            return None

    @cached_property
    def _deepen(self) -> Callable[[View, Question, Evidence], Evidence] | None:
        if not self.settings.deep:
            return None
        from neuralmind.index.granite import Granite
        from neuralmind.search.deep import deepened

        self._deep_encoder = self._deep_encoder or Granite()
        return partial(deepened, encoder=self._deep_encoder)

    @cached_property
    def counter(self) -> TokenCounter | None:
        try:
            return TokenCounter()
        except AssetUnavailable as error:
            if not self._fall_back:
                raise
            self._missing.append(
                f"Tokens are not counted, so the budget is kept in bytes, which is stricter: {error}"
            )
            return None

    def _check(self, question: str) -> None:
        if not isinstance(question, str) or not question.strip():
            raise InputError("The question is empty. Say what you are looking for.")
        limit = self.settings.max_question_bytes
        if len(question) > limit or len(question.encode("utf-8", "replace")) > limit:
            raise InputError(
                f"The question is over the limit of {limit:,} bytes. "
                "Cut it to the part that matters, or raise NEURALMIND_MAX_QUESTION_BYTES."
            )


def _most_tokens(text: str) -> int:
    """No token is shorter than a byte."""
    return len(text.encode())
