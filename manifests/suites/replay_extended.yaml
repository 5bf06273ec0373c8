title: Hook replay, extended
about: The prompt hook on SWE-bench Lite and on mined fixes, and another tool's hook on our tasks.
schema: replay
version: 1
targets: [extended]
results: bench/replay_extended/replay-results.json
pages:
  reports/replay_extended.md: replay_extended.md.j2
facts:
  # Published by that project for its own tool, on its own tasks. Not measured here.
  source: https://github.com/dfrostar/neuralmind
  n: 20
  published: {named: 0.85, first: 0.50, excerpt_on_fix: 0.10}
  # Ours, set before the first run.
  targets: {named: 0.88, first: 0.62, excerpt_on_fix: 0.35}
