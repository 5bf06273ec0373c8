title: Memory under distractors (LoCoMo)
about: Recall in LoCoMo's conversations (CC BY-NC 4.0, so not for commercial use), as others' turns are added.
schema: distractors
version: 1
targets: [extended]
pages:
  reports/locomo.md: distractors.md.j2
plots:
  reports/locomo.svg: neuralmind.benchmark.suites.memory.plot:recall_against_distractors
facts:
  # R@5 within a question's own conversation, and the level at which both baselines are to be beaten.
  target: {r5: 0.72, level: 500}
  neuromcp: {r5: 0.933, distractors: 500, n: 30}
