about: References against type checkers, a commit's other files, and the tests that run a changed function.
rules: graph.smk
schema: graph
arms: [codegraph, grep, co-change, file-names]
facts:
  # Set before the first run.
  targets: {precision: 0.98, recall: 0.90, other_files: 1.25, tests: 0.90}
variants:
  graph:
    title: "The code graph: dev repositories"
    split: dev
    targets: [extended]
    pages:
      reports/graph.md: graph.md.j2
  graph_test:
    title: "The code graph: test repositories"
    split: test
    targets: [held_out]
    pages:
      reports/graph_test.md: graph.md.j2
  graph_entrants:
    title: "The code graph, beside more tools: dev repositories"
    split: dev
    arms: &entrants [repowise, graphify, code-review-graph, co-change]
    limit: 10  # commits of each history, since these tools take seconds to index each
    facts: {}  # the targets are for the variants above
    pages:
      reports/graph_entrants.md: graph.md.j2
  graph_entrants_test:
    title: "The code graph, beside more tools: test repositories"
    split: test
    arms: *entrants
    limit: 10
    facts: {}
    targets: [held_out]
    pages:
      reports/graph_entrants_test.md: graph.md.j2
