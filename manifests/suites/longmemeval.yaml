title: Memory under distractors (LongMemEval-S)
about: The distractor benchmark on your own copy of LongMemEval-S.
schema: distractors
version: 1
command: snakemake --cores 1 longmemeval --config longmemeval=longmemeval_s_cleaned.json
pages:
  reports/longmemeval.md: distractors.md.j2
plots:
  reports/longmemeval.svg: neuralmind.benchmark.suites.memory.plot:recall_against_distractors
facts:
  not_run: it needs your own copy of the data
