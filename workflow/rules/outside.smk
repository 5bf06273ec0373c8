"""What the suites with others' measures share: runs that keep a deeper ranking than a window's."""

OUTSIDE = "neuralmind.benchmark.outside"
OUTSIDE_MODULES = {"neuralmind": f"{OUTSIDE}.places", "bm25-files": "neuralmind.benchmark.backends.bm25_files"}

pipeline.backends["bm25-files"] = {
    "about": "BM25 over whole Python files, less tests and docs, with identifiers split and stemmed; then over the functions of the best eight.",
    "module": OUTSIDE_MODULES["bm25-files"],
    # As with a peer, only the suites that name it ask it.
    "role": "peer",
    "budgeted": True,
    "needs": [],
    "options": {},
}


def outside_arms(arms):
    return [{"name": arm, "about": pipeline.backends[arm]["about"]} for arm in arms]


def outside_runs(suite, arms, corpora):
    return [RUN.format(suite=suite, backend=arm, corpus=corpus, config="baseline") for arm in arms for corpus in corpora]


rule locate:
    """Ask one arm every question of one corpus, and keep its ranked places."""
    input: unpack(lambda w: retrieve_inputs(w) | {"code": pipeline.code(f"{OUTSIDE}.locate", OUTSIDE_MODULES[w.backend])})
    output: RUN
    params: module=lambda w: OUTSIDE_MODULES[w.backend]
    log: "work/logs/retrieve/{suite}.{corpus}.{backend}.{config}.log"
    wildcard_constraints: suite="swebench|semble", backend="|".join(OUTSIDE_MODULES)
    threads: 1
    resources: mem_mb=3000
    shell: step(f"{OUTSIDE}.locate", "params.module", *(f"input.{name}" for name in ["corpus", "cases", "settings", "budgets", "assets", "index"]), "output")


ruleorder: locate > retrieve
