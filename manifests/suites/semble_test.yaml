title: "semble's benchmark: test repositories"
about: Another tool's questions, scored by its own NDCG@10.
schema: semble
version: 1
targets: [held_out]
pages:
  reports/semble_test.md: semble.md.j2
facts:
  # Published by that project. Not measured here.
  source: https://github.com/MinishLab/semble
  queries: 1251
  repositories: 63
  published: {semble: 0.854, its BM25 with reranking: 0.834, BM25: 0.673, codebase-memory-mcp: 0.630, probe: 0.387}
