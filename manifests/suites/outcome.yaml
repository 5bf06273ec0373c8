rules: outcome.smk
variants:
  outcome:
    title: Agent runs, with and without NeuralMind
    about: Whether headless Claude Code fixes more real bugs, or fixes them more cheaply. Costs money.
    schema: outcome
    paid: true
    pages:
      reports/outcome.md: outcome.md.j2
    facts:
      not_run: it needs a paid model
  outcome_tasks:
    title: The tasks of the agent runs
    about: That each task's hidden tests fail before its fix and pass after it. No model is involved.
    schema: outcome_tasks
    targets: [extended]
    pages:
      reports/outcome_tasks.md: outcome_tasks.md.j2
