title: What each part of the ranker adds
about: The ranker with one part left out, fitted again and judged on repositories that the fit has not seen.
schema: ablation
version: 1
targets: [extended]
pages:
  reports/ablation.md: ablation.md.j2
