"""A packer is a backend that is `over` a ranker: it makes its windows from that arm's places."""

from collections.abc import Callable, Iterator, Sequence

from neuralmind.benchmark.windows import Hit, Setup, Window


def repack(
    setup: Setup, questions: Sequence[str], pack: Callable[[str, Sequence[Hit]], list[Window]]
) -> Iterator[list[Window]]:
    """A ranker's failure is its failure under every packer."""
    for question in questions:
        ranked = setup.ranked[question]
        places = [hit for hit in ranked.ranked_places if setup.corpus.text(hit.path)]
        yield pack(question, places) if ranked.error is None else [ranked] * len(setup.budgets)
