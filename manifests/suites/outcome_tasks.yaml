title: The tasks of the agent runs
about: That each task's hidden tests fail before its fix and pass after it. No model is involved.
schema: outcome_tasks
version: 1
targets: [extended]
pages:
  reports/outcome_tasks.md: outcome_tasks.md.j2
