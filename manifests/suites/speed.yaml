rules: speed.smk
targets: [extended]
refresh: false  # timings need a machine with nothing else to do
variants:
  speed:
    title: Speed
    about: Time and memory beside semble and PyPI's `neuralmind`, on rich and Django; how they grow; and those of each command and tool.
    schema: speed
    pages:
      reports/speed.md: speed.md.j2
    facts:
      # Set before the run: the least that the peer's figure over ours should be.
      targets:
        rich: {first: 10, edit: 3, later: 1.5, warm: 1.5, hook: 5, served_hook: 20}
        django: {first: 20, edit: 3, later: 1.5, warm: 1.5, hook: 6, served_hook: 40, memory: 2}
      other_targets:
        semble:
          rich: {first: 2, first_outside: 2, later: 4, warm: 0.5}
          django: {first: 2, first_outside: 2, later: 4, warm: 2}
        git grep:
          django: {find: 2}
      # The most that a figure should grow with the copies, where that is less than in proportion.
      growth: {warm: 3, edit: 3, warm_edit: 3}
      most_mb: 1000
      # The most that all the commits should cost, in units of the first.
      commits: 5
  memory_scale:
    title: Memory at scale
    about: How much longer a recall takes among 100,000 memories than among 1,000.
    schema: memory_scale
    pages:
      reports/memory_scale.md: memory_scale.md.j2
    facts: {target: 10}
