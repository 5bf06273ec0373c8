rules: judged.smk
variants:
  judged:
    title: Judged answers
    about: Whether a model can answer from each backend's window alone, and from what the memory recalls. Costs money.
    schema: judged
    paid: true
    pages:
      reports/judged.md: judged.md.j2
    facts:
      not_run: it needs a paid model
  costs:
    title: What the paid suites would cost
    about: Their dry runs. No model is called.
    schema: costs
    targets: [extended]
    pages:
      reports/costs.md: costs.md.j2
