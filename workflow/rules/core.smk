"""Every backend on the core questions: in the source folders, and in the whole checkouts."""

for suite_name, whole in [("core", False), ("full_repo", True)]:
    results = pipeline.retrieval(suite_name, backends=selection.backends, **selection.plan("test", whole=whole))
    pipeline.register(suite_name, results, usual=selection.usual)

if selection.whole:
    pipeline.instead("core", "full_repo")


rule export:
    """Write the core results as TREC run and qrels files, and as CSV."""
    input:
        results=f"work/retrieval/{'full_repo' if selection.whole else 'core'}.json",
        code=pipeline.code("export"),
    output: "work/export/results.csv"
    log: "work/logs/export.log"
    resources: mem_mb=500
    shell: step("export", "input.results", "output")
