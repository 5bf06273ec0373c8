title: What the paid suites would cost
about: Their dry runs. No model is called.
schema: costs
version: 1
targets: [extended]
pages:
  reports/costs.md: costs.md.j2
# Windows and recalled text keep to their budgets, so a change to a ranker hardly moves an estimate.
