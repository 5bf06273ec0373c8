# Every retrieval suite asks all of these, in this order. docs/architecture.md explains the keys.
neuralmind:
  about: This project, through the API that users call.
  module: neuralmind.benchmark.backends.neuralmind
  role: ours
  needs: [index, encoder]
bm25:
  about: BM25 per symbol over path, name and source, with identifiers split and stemmed. Sends code.
  module: neuralmind.benchmark.backends.bm25
  options: {k1: 1.2, b: 0.75, lines: 40}
chunk-rag:
  about: The same encoder over every symbol-aligned chunk of source. Sends code.
  module: neuralmind.benchmark.backends.chunk_rag
  needs: [encoder]
  options: {lines: 60, max_tokens: 256}
grep-lines:
  about: Greps for stemmed keywords, then reads only around the places where rare ones meet.
  module: neuralmind.benchmark.backends.grep_lines
  options: {before: 8, after: 40}
embedding-rag:
  about: The same encoder over name, module and docstring. Sends just those, for the top eight.
  module: neuralmind.benchmark.backends.embedding_rag
  budgeted: false
  needs: [encoder]
  options: {max_tokens: 128}
ripgrep:
  about: Greps for keywords, and sends the five files with the most matching lines, whole.
  module: neuralmind.benchmark.backends.ripgrep
  budgeted: false
  options: {files: 5}
full-file:
  about: Sends every file. It has no rank.
  module: neuralmind.benchmark.backends.full_file
  budgeted: false
random:
  about: The floor. Eight files by a seeded draw, and a chunk of each.
  module: neuralmind.benchmark.backends.random
  role: floor
  options: {seed: 0, lines: 60}
oracle:
  about: The ceiling. It is told the gold, and quotes the gold symbols.
  module: neuralmind.benchmark.backends.oracle
  role: ceiling
  needs: [gold]
