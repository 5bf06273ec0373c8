"""Pages. Rules write only under work/, so a failure can't damage a committed file."""

plot_modules = {plot.partition(":")[0] for suite in pipeline.suites.values() for plot in suite["plots"].values()}


rule render:
    """Render every page: from this run's results, or else from the committed ones."""
    input:
        results=lambda _: list(pipeline.live().values()),
        site=lambda _: pipeline.spec("site", pipeline.site()),
        templates=pipeline.content("templates", project / "workflow" / "templates"),
        code=pipeline.code(*sorted(plot_modules), "render"),
    output: "work/site/files.json"
    log: "work/logs/render.log"
    resources: mem_mb=1000
    localrule: True
    shell: step("render", "input.site", "output")
