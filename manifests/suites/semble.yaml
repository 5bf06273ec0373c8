about: Another tool's questions, scored by its own NDCG@10.
dataset: semble
curve: false
limit: 10
scorer: neuralmind.benchmark.suites.semble.scoring:score
rules: semble.smk
schema: semble
facts:
  # Published by that project. Not measured here.
  source: https://github.com/MinishLab/semble
  queries: 1251
  repositories: 63
  published: {semble: 0.854, its BM25 with reranking: 0.834, BM25: 0.673, codebase-memory-mcp: 0.630, probe: 0.387}
variants:
  semble:
    title: "semble's benchmark"
    split: dev
    arms: [bm25, bm25+ours, semble, semble-bm25]
    targets: [extended]
    pages:
      reports/semble.md: semble.md.j2
  semble_test:
    title: "semble's benchmark: test repositories"
    split: test
    # The first three are slow, so they are asked only the repositories behind the headline.
    arms: [neuralmind-deep, hybrid, hybrid+ours, bm25, bm25+ours, semble, semble-bm25]
    takes: about a quarter of an hour
    targets: [held_out, enter]
    pages:
      reports/semble_test.md: semble.md.j2
