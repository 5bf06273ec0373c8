about: Twelve kinds of question, as agents and newcomers ask them, on whole applications and libraries.
dataset: field
rules: field.smk
groups:
  kinds with rules of their own: [name, pasted, callers]
  the other kinds: [behaviour, symptom, default, config, markup, tests, howto, flow]
variants:
  field:
    title: "In the field: dev repositories"
    split: dev
    arms: [neuralmind+plain, neuralmind+twelve, hybrid, hybrid+ours, hybrid+twelve, bm25, bm25+ours,
           chunk-rag, chunk-rag+ours, grep-lines, grep-lines+ours, semble-bm25, semble-bm25-all,
           semble-bm25-all+ours, semble-bm25-all+plain, ripgrep, oracle]
    targets: [extended]
    pages:
      reports/field.md: field.md.j2
      reports/field-misses.md: misses.md.j2
    plots:
      reports/field.svg: neuralmind.benchmark.report.plots:rankers_and_packers
      reports/field-budgets.svg: neuralmind.benchmark.report.plots:key_lines_against_tokens
  field_test:
    title: "In the field: test repositories"
    split: test
    # neuralmind-deep takes seconds a question, so it is asked only the repositories behind the headline.
    arms: [neuralmind-deep, neuralmind+plain, neuralmind+twelve, hybrid, hybrid+ours, hybrid+twelve, bm25, bm25+ours,
           chunk-rag, chunk-rag+ours, grep-lines, grep-lines+ours, semble-bm25, semble-bm25-all,
           semble-bm25-all+ours, semble-bm25-all+plain, ripgrep, oracle]
    takes: about twenty minutes
    targets: [held_out, enter]
    pages:
      reports/field_test.md: field.md.j2
    plots:
      reports/field_test.svg: neuralmind.benchmark.report.plots:rankers_and_packers
      reports/field_test-budgets.svg: neuralmind.benchmark.report.plots:key_lines_against_tokens
