rules: indexing.smk
targets: [extended]
variants:
  secrets:
    title: Blanking secrets
    about: How many made-up secrets get through, and how many lines of real code are altered for nothing.
    schema: secrets
    pages:
      reports/secrets.md: secrets.md.j2
  symbols:
    title: Symbols, against Universal Ctags
    about: How many of the functions, methods and types that Ctags finds are symbols of ours, in each language.
    schema: symbols
    pages:
      reports/symbols.md: symbols.md.j2
