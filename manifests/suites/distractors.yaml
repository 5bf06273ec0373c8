title: Memory under distractors (synthetic)
about: Recall in generated conversations, as other conversations' turns are added.
schema: distractors
version: 1
targets: [all]
pages:
  reports/distractors.md: distractors.md.j2
plots:
  reports/distractors.svg: neuralmind.benchmark.suites.memory.plot:recall_against_distractors
