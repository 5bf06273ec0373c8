title: semble's benchmark
about: NDCG@10 on the annotations in a copy of semble's `benchmarks` folder.
schema: semble
version: 1
command: snakemake --cores 1 semble --config semble=PATH
pages:
  reports/semble.md: semble.md.j2
facts:
  # Published by that project. Not measured here.
  source: https://github.com/MinishLab/semble
  queries: 1251
  repositories: 63
  published: {semble: 0.854, its BM25 with reranking: 0.834, BM25: 0.673, codebase-memory-mcp: 0.630, probe: 0.387}
