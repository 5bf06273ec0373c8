title: Agent runs, with and without NeuralMind
about: Whether headless Claude Code fixes more real bugs, or fixes them more cheaply. Costs money.
schema: outcome
version: 1
pages:
  reports/outcome.md: outcome.md.j2
facts:
  not_run: it needs a paid model
