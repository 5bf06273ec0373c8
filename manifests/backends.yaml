# Every retrieval suite asks these, unless it names its own arms. docs/extending.md explains the keys.
# The target `sweep` tries other values of the baselines' options, on dev repositories.
neuralmind:
  about: This project, through the API that users call.
  module: neuralmind.benchmark.backends.neuralmind
  role: ours
  needs: [index]
  packer: ours
  packers: [plain, twelve]
neuralmind-deep:
  about: This project with `--deep`, which has granite read the best candidates.
  module: neuralmind.benchmark.backends.neuralmind
  role: ours
  needs: [index]
  options: {deep: true}
  usual: false
hybrid:
  about: BM25 and MiniLM over the same chunks, fused by a weighted sum.
  module: neuralmind.benchmark.backends.hybrid
  needs: [encoder]
  options: &hybrid {k1: 2.0, b: 0.75, lines: 30, max_tokens: 256, pooling: max, vector_share: 0.5, demotion: 0.1}
  packer: plain
  packers: [ours, twelve]
  slow: true
bm25:
  about: BM25 (`bm25s`) per symbol over path, name and source, with identifiers split and stemmed.
  module: neuralmind.benchmark.backends.bm25
  options: {k1: 2.0, b: 0.75, lines: 20, demotion: 0.1}
  packer: plain
  packers: [ours]
chunk-rag:
  about: MiniLM, the engine's encoder, over every symbol-aligned chunk of source.
  module: neuralmind.benchmark.backends.chunk_rag
  needs: [encoder]
  options: {lines: 60, max_tokens: 256, pooling: max}
  packer: plain
  packers: [ours]
  slow: true
grep-lines:
  about: Greps for stemmed keywords, then reads only around the places where rare ones meet.
  module: neuralmind.benchmark.backends.grep_lines
  options: {before: 8, after: 20, demotion: 0.4}
  packer: plain
  packers: [ours]
embedding-rag:
  about: MiniLM over name, module and docstring. Sends just those, for the top eight.
  module: neuralmind.benchmark.backends.embedding_rag
  budgeted: false
  needs: [encoder]
  options: {max_tokens: 128}
  packers: [ours, plain]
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
  about: The ceiling. It is told the gold, and quotes it.
  module: neuralmind.benchmark.backends.oracle
  role: ceiling
  needs: [gold]

# These replay a model's recorded commands, which only some questions of `apps` have.
grep-agent:
  about: A model that had only grep, sed and the like. All that it read, in all its calls.
  module: &agent neuralmind.benchmark.backends.grep_agent
  data: &recordings recordings/grep-agent/{corpus}.jsonl
  budgeted: false
  usual: false
grep-agent-first:
  about: The first call of `grep-agent`.
  module: *agent
  data: *recordings
  options: {calls: 1}
  budgeted: false
  usual: false

# These take a model of pretrained.yaml. They are slow, so only a suite that names them asks them.
granite:
  about: granite-embedding-small-english-r2 over every chunk.
  module: neuralmind.benchmark.backends.chunk_rag
  model: granite
  options: {lines: 60, max_tokens: 256}
  packer: plain
hybrid-granite:
  about: BM25 and granite-embedding-small-english-r2, fused.
  module: neuralmind.benchmark.backends.hybrid
  model: granite
  over: granite # so that it finds that arm's vectors, and doesn't make them again beside it
  options: *hybrid
  packer: plain
hybrid-e5:
  about: BM25 and e5-small-v2, fused.
  module: neuralmind.benchmark.backends.hybrid
  model: e5
  options: *hybrid
  packer: plain
hybrid-reranked:
  about: The best 24 of `hybrid`, reranked by the ms-marco-MiniLM-L6-v2 cross-encoder.
  module: neuralmind.benchmark.backends.reranked
  over: hybrid
  model: ms-marco
  options: {top: 24, max_tokens: 256, model_share: 0.5}
  packer: plain
