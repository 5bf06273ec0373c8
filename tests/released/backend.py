"""A user's backend: the files that hold a word of the question, with the first line of each."""

from neuralmind.benchmark.windows import MAX_HITS, NotRun, Setup, Window


def answer(setup: Setup, questions):
    if setup.options.get("absent"):
        raise NotRun("it is not installed")
    assert setup.index.is_dir() and setup.encoder.is_dir() and setup.vectors.name and setup.trace.name
    assert setup.threads >= 1 and isinstance(setup.settings, dict)
    with setup.corpus.on_disk(copy=True) as folder:
        assert all((folder / path).read_bytes() == setup.corpus.data(path) for path in setup.corpus.paths)
    for question in questions:
        assert "gold" in setup.gold[question]
        if "kubernetes" in question:
            yield [Window(text="no good match", matched=False) for _ in setup.budgets]
        elif "parcel" in question:
            yield [Window(error="it crashed") for _ in setup.budgets]
        else:
            word = max(question.split(), key=lambda word: sum(word in path for path in setup.corpus.texts))
            hits = [path for path in setup.corpus.texts if word in setup.corpus.text(path)][:MAX_HITS]
            text = "\n".join(setup.corpus.lines(path)[0] for path in hits)
            quoted = [(path, 1, 1) for path in hits]
            yield [Window(text, hits, quoted, hits[:1], True) for _ in setup.budgets]
