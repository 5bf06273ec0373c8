rules: scenarios.smk
variants:
  handover:
    title: What each memory arm hands over
    about: The scenarios' arms, scored without a model.
    schema: handover
    targets: [all]
    pages:
      reports/handover.md: handover.md.j2
    plots:
      reports/handover.svg: neuralmind.benchmark.report.plots:gold_against_tokens
  scenarios:
    title: Memory scenarios
    about: One model does one task, and only its memory differs. Costs money.
    schema: scenarios
    paid: true
    pages:
      reports/scenarios.md: scenarios.md.j2
    plots:
      reports/scenarios.svg: neuralmind.benchmark.report.plots:passes_against_tokens
    facts:
      not_run: it needs a paid model
