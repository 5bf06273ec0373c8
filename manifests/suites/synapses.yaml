title: Learning from use
about: Real history replayed in time order, with and without synapses.
rules: synapses.smk
schema: synapses
targets: [extended]
pages:
  reports/synapses.md: synapses.md.j2
plots:
  reports/synapses.svg: neuralmind.benchmark.report.plots:lift_against_history
