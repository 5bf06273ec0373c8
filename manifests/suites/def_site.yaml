title: An outside check
about: The definition-site questions that PyPI's `neuralmind` published, on the same four repositories.
schema: retrieval
version: 1
targets: [extended]
pages:
  reports/def_site.md: def_site.md.j2
# Published by that project, for its own tool and baselines. Not measured here.
facts:
  source: https://github.com/dfrostar/neuralmind
  n: 40
  found: {neuralmind: 40, ripgrep: 32}
  mrr: 0.84
  fewer_tokens: {full-file: [51, 242], ripgrep: [31, 67]}
