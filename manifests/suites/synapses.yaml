title: Learning from use
about: Real history replayed in time order, with and without synapses.
schema: synapses
version: 1
targets: [extended]
pages:
  reports/synapses.md: synapses.md.j2
plots:
  reports/synapses.svg: neuralmind.benchmark.suites.synapses.plot:lift_against_history
