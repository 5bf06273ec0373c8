title: Hook replay
about: What the prompt hook hands an agent for real bugs, scored against their fixes.
schema: replay
version: 1
targets: [all]
results: bench/replay/replay-results.json
pages:
  reports/replay.md: replay.md.j2
facts:
  silence: {k: 29, n: 30}  # our target, set before the first run
