"""The path of every retrieval suite: cases and an index, windows, records, statistics."""

CORPUS = "work/corpora/{corpus}/corpus.json"
CASES = "work/cases/{suite}/{corpus}.jsonl"
RUN = "work/runs/{suite}/{corpus}/{backend}/{config}.jsonl"
SCORES = "work/scores/{suite}/{backend}/{config}.jsonl"
RETRIEVE = step(
    "retrieve",
    *(f"input.{name}" for name in ["corpus", "cases", "backend", "settings", "budgets", "assets", "index"]),
    "threads",
    "output",
)


def each_corpus(pattern):
    return lambda w: [pattern.format(**w, corpus=corpus) for corpus in pipeline.retrievals[w.suite].questions]


def question_file(w):
    return pipeline.retrievals[w.suite].questions[w.corpus]


def question_stamp(w):
    file = question_file(w)
    return pipeline.content(f"questions/{w.suite}/{w.corpus}", file) if isinstance(file, Path) else file


def case_plan(w):
    suite = pipeline.retrievals[w.suite]
    plan = {"only": suite.only, "prefix": suite.prefixes.get(w.corpus, "")}
    return pipeline.spec(f"cases/{w.suite}/{w.corpus}", plan)


def budgets(w):
    suite = pipeline.retrievals[w.suite]
    return pipeline.spec(f"budgets/{w.suite}", {"budget": suite.budget, "budgets": suite.budgets})


def backend_entry(w):
    entry = pipeline.backends[w.backend]
    return pipeline.spec(f"backends/{w.backend}", {key: entry[key] for key in entry if key not in ("about", "role")})


def retrieve_inputs(w):
    backend = pipeline.backends[w.backend]
    index = f"work/index/{w.corpus}/{pipeline.build(w.config)}/ready.json"
    return {
        "corpus": CORPUS.format(**w),
        "cases": CASES.format(**w),
        "assets": "work/assets.json",
        "index": index if "index" in backend["needs"] else [],
        "backend": backend_entry(w),
        "settings": pipeline.spec(f"configs/{w.config}", pipeline.configs[w.config]["settings"]),
        "budgets": budgets(w),
        "code": pipeline.code("retrieve", backend["module"]),
    }


rule cases:
    """Check one corpus's questions against its tree, and find the lines that answer them."""
    input:
        corpus=CORPUS,
        stamp=question_stamp,
        plan=case_plan,
        code=pipeline.code("cases"),
    output: CASES
    params: questions=lambda w: nearby(question_file(w))
    log: "work/logs/cases/{suite}.{corpus}.log"
    resources: mem_mb=1000
    # Bad gold should stop a run before it has spent minutes on anything else.
    priority: 1
    shell: step("cases", "input.corpus", "params.questions", "input.plan", "output")


rule index:
    """Index one corpus afresh. Configs with the same build settings share the result."""
    input:
        corpus=CORPUS,
        options=lambda w: pipeline.spec(f"builds/{w.build}", pipeline.builds[w.build]),
        assets="work/assets.json",
        code=pipeline.code("index"),
    output: "work/index/{corpus}/{build}/ready.json"
    log: "work/logs/index/{corpus}.{build}.log"
    resources: mem_mb=1000
    shell: step("index", "input.corpus", "input.options", "output")


rule retrieve:
    """Ask one backend every question of one corpus."""
    input: unpack(retrieve_inputs)
    output: RUN
    log: "work/logs/retrieve/{suite}.{corpus}.{backend}.{config}.log"
    threads: 1
    resources: mem_mb=2000
    shell: RETRIEVE


rule score:
    """Score one arm's windows against the gold, on every corpus."""
    input:
        corpora=each_corpus(CORPUS),
        cases=each_corpus(CASES),
        runs=each_corpus(RUN),
        budgets=budgets,
        code=pipeline.code("score"),
    output: SCORES
    log: "work/logs/score/{suite}.{backend}.{config}.log"
    resources: mem_mb=1000
    shell: step("score", "input.corpora", "input.cases", "input.runs", "input.budgets", "output")


rule statistics:
    """Summarise every backend, and test each against ours."""
    input:
        plan=lambda w: pipeline.spec(f"plans/{w.suite}", pipeline.plan(w.suite)),
        cases=each_corpus(CASES),
        scores=lambda w: expand(SCORES, suite=w.suite, backend=pipeline.retrievals[w.suite].backends, config="baseline"),
        code=pipeline.code("statistics"),
    output: "work/retrieval/{suite}.json"
    log: "work/logs/statistics/{suite}.log"
    resources: mem_mb=1000
    shell: step("statistics", "input.plan", "input.cases", "input.scores", "output")
