title: Blanking secrets
about: How many made-up secrets get through, and how many lines of real code are altered for nothing.
schema: secrets
version: 1
targets: [extended]
pages:
  reports/secrets.md: secrets.md.j2
