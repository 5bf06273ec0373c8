rules: memory.smk
schema: distractors
variants:
  memory:
    title: Memory fixtures
    about: Recall, namespaces, supersession, quarantine, skills and abstention, held to a baseline.
    schema: memory
    also: [work/gates/memory.txt]
    targets: [all]
    pages:
      reports/memory.md: memory.md.j2
  distractors:
    title: Memory under distractors (synthetic)
    about: Recall in generated conversations, as other conversations' turns are added.
    targets: [all]
    pages:
      reports/distractors.md: distractors.md.j2
    plots:
      reports/distractors.svg: neuralmind.benchmark.report.plots:recall_against_distractors
    facts:
      format: synthetic
      levels: [0, 200, 500, 1000, all]
  locomo:
    title: Memory under distractors (LoCoMo)
    about: Recall in LoCoMo's conversations (CC BY-NC 4.0, so not for commercial use), as others' turns are added.
    targets: [extended]
    pages:
      reports/locomo.md: distractors.md.j2
    plots:
      reports/locomo.svg: neuralmind.benchmark.report.plots:recall_against_distractors
    facts:
      format: locomo
      levels: [0, 200, 500, 1000, all]
      # R@5 within a question's own conversation, and the level at which both baselines are to be beaten.
      target: {r5: 0.72, level: 500}
      neuromcp: {r5: 0.933, distractors: 500, n: 30}
  longmemeval:
    title: Memory under distractors (LongMemEval-S)
    about: The distractor benchmark on your own copy of LongMemEval-S.
    command: snakemake --cores 1 longmemeval --config longmemeval=longmemeval_s_cleaned.json
    pages:
      reports/longmemeval.md: distractors.md.j2
    plots:
      reports/longmemeval.svg: neuralmind.benchmark.report.plots:recall_against_distractors
    facts:
      format: longmemeval
      levels: [0, 200, 500, 1000]  # "all" would put a quarter of a million turns under each question
      not_run: it needs your own copy of the data
