title: Judged answers
about: Whether a model can answer from each backend's window alone, and from what the memory recalls. Costs money.
schema: judged
version: 1
pages:
  reports/judged.md: judged.md.j2
facts:
  not_run: it needs a paid model
