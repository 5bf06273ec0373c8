title: Head to head on the outside check
about: The same tools on the definition-site questions that PyPI's `neuralmind` published.
schema: retrieval
version: 1
targets: [extended]
pages:
  reports/def_site_peers.md: def_site_peers.md.j2
