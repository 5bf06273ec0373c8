title: "The hook in conversations: dev repositories"
about: Whether the prompt hook speaks for a new task, stays out of a follow-up, and says nothing twice.
schema: conversations
version: 1
targets: [extended]
pages:
  reports/conversations.md: conversations.md.j2
