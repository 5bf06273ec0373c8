rules: speed.smk
targets: [extended]
refresh: false  # timings need a machine with nothing else to do
variants:
  speed:
    title: Speed
    about: Time and memory beside semble and PyPI's `neuralmind`, on rich and Django, and how they grow.
    schema: speed
    pages:
      reports/speed.md: speed.md.j2
    facts:
      # Set before the first run: the least that the peer's figure over ours should be.
      targets:
        rich: {first: 10, edit: 3, later: 1.5, warm: 1.5, hook: 5}
        django: {first: 20, edit: 3, later: 1.5, warm: 1.5, hook: 6, memory: 2}
      other_targets:
        semble:
          rich: {first: 2.5, later: 3, warm: 0.5}
          django: {first: 1.5, later: 3, warm: 0.2}
      # The most that all the commits should cost, in units of the first.
      commits: 5
  memory_scale:
    title: Memory at scale
    about: How much longer a recall takes among 100,000 memories than among 1,000.
    schema: memory_scale
    pages:
      reports/memory_scale.md: memory_scale.md.j2
    facts: {target: 10}
