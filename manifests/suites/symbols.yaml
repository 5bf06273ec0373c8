title: Symbols, against Universal Ctags
about: How many of the functions, methods and types that Ctags finds are symbols of ours, in each language.
schema: symbols
version: 1
targets: [extended]
pages:
  reports/symbols.md: symbols.md.j2
