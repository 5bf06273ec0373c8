title: What each part of the ranker adds
about: The ranker with one part left out, fitted again and judged on repositories that the fit has not seen.
rules: training.smk
schema: ablation
targets: [extended]
refresh: false  # it trains
pages:
  reports/ablation.md: ablation.md.j2
