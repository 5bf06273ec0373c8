title: SWE-bench Lite localisation
about: Real issues, each asked of its whole repository as it was before the fix.
schema: swebench
version: 1
targets: [extended]
pages:
  reports/swebench.md: swebench.md.j2
facts:
  not_asked: Their histories were too large to fetch on the machine that made these results.
  # Ours, set before the first run.
  targets: {file@1: 0.60, file@5: 0.85}
  # Not measured here, and quoted without a check against the paper.
  source: the SweRank paper (Reddy et al., 2025)
  n: 274
  published:
    BM25: {file@1: 0.39, file@5: 0.62}
    CodeRankEmbed: {file@1: 0.53, file@5: 0.85}
    SweRankEmbed-Small: {file@1: 0.66, file@5: 0.91}
