arms: []
backends:
  neuralmind:
    about: Our hook.
    module: neuralmind.benchmark.suites.replay.ours
    uses: [neuralmind.cli.main, neuralmind.agent.hooks.main]
    role: ours
    budgeted: false
    needs: [index]
hooks: neuralmind.benchmark.suites.replay.others
curve: false
scorer: neuralmind.benchmark.suites.replay.scoring:score
rules: replay.smk
schema: replay
variants:
  replay:
    title: Hook replay
    about: What the prompt hook hands an agent for real bugs, scored against their fixes.
    parts:
      pinned: {dataset: bugs}
    also: [work/replay/replay/changed.txt]
    targets: [all]
    results: bench/replay/replay-results.json
    pages:
      reports/replay.md: replay.md.j2
    facts:
      silence: {k: 29, n: 30}  # our target, set before the first run
  replay_extended:
    title: Hook replay, extended
    about: The prompt hook on SWE-bench Lite and on mined fixes, and another tool's hook on our tasks.
    parts:
      pinned: {dataset: bugs, arms: [pypi-neuralmind-hook]}
      history: {dataset: fixes}
      swebench: {dataset: swebench, only: test}  # the hook was tuned on the `dev` repository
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
