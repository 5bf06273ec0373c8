"""Pages and exports. They are written under work/, so a failure can't damage a committed file."""

from neuralmind.benchmark.dag import paths


rule render:
    """Render every page: from this run's results, or else from the committed ones."""
    input: unpack(pipeline.inputs(paths.SITE))
    output:
        paths.SITE,
        report(directory("work/site/reports"), patterns=["{page}.md"], category="Pages", labels={"page": "{page}"}),
        report(directory("work/site/plots"), patterns=["{plot}.svg"], category="Plots", labels={"plot": "{plot}"}),
    log: "work/logs/render.log"
    resources: mem_mb=1000
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule ab_report:
    """Write the run's own A/B report, which adds latency to the published page."""
    input: unpack(pipeline.inputs(paths.RUN_REPORT))
    output: paths.RUN_REPORT
    log: "work/logs/ab_report/{suite}.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule export:
    """Write the core results as TREC run and qrels files, and as CSV."""
    input: unpack(pipeline.inputs(paths.EXPORT))
    output: paths.EXPORT
    log: "work/logs/export.log"
    resources: mem_mb=500
    shell: "step {input.stamp:q} {log:q}"
