title: "The hook in conversations: test repositories"
about: Whether the prompt hook speaks for a new task, stays out of a follow-up, and says nothing twice.
schema: conversations
version: 1
targets: [held_out]
pages:
  reports/conversations_test.md: conversations.md.j2
facts:
  # Ours, set before the first run. `tokens` is a share of the release's.
  targets: {silent: 0.93, named: 0.88, first: 0.62}
  tokens: 0.5
