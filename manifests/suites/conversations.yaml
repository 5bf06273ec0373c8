about: Whether the prompt hook speaks for a new task, stays out of a follow-up, and says nothing twice.
dataset: conversations
backends:
  neuralmind:
    about: Our hook.
    module: neuralmind.benchmark.suites.conversations.talking
    uses: [neuralmind.cli.main, neuralmind.agent.hooks.main]
    role: ours
    budgeted: false
    needs: [index]
hooks: neuralmind.benchmark.suites.conversations.talking
curve: false
scorer: neuralmind.benchmark.suites.conversations.scoring:score
rules: conversations.smk
schema: conversations
whole_records: false
variants:
  conversations:
    title: "The hook in conversations: dev repositories"
    split: dev
    arms: []
    also: [work/gates/conversations.txt]
    targets: [extended]
    pages:
      reports/conversations.md: conversations.md.j2
  conversations_test:
    title: "The hook in conversations: test repositories"
    split: test
    arms: [pypi-neuralmind-hook]
    targets: [held_out]
    pages:
      reports/conversations_test.md: conversations.md.j2
    facts:
      # Ours, set before the first run.
      targets: {silent: 0.93, named: 0.88, first: 0.62}
