# Named settings: for `snakemake ab`, and for `--config NAME` on `neuralmind query` and `eval`.
# `needs: docs` marks a config that can change nothing in a corpus without documentation.
baseline:
  about: The shipped ranker.
  settings: {}
lexical:
  about: Keywords only, with no vectors.
  settings: {vectors: false}
dense:
  about: Vectors only, over every symbol, with no keywords.
  settings: {keywords: false}
bm25_unified_off:
  about: Keywords over docs only, not over code.
  needs: docs
  settings: {bm25_unified: false}
bm25_code:
  about: A second keyword list, over code only.
  needs: docs
  settings: {bm25_code: true}
per_file:
  about: At most one hit from each file.
  settings: {l3_per_file: 1}
doc_handoff:
  about: A hit in the docs pulls in the code that it names.
  needs: docs
  settings: {doc_handoff: true}
hub_dampen:
  about: Files that match everything count for less.
  settings: {hub_dampen: true}
intent_rules:
  about: '"How does…" and "where is…" put code above docs among the final hits.'
  needs: docs
  settings: {intent_rules: true}
intent_pool:
  about: The same, among all candidates before the hits are chosen.
  needs: docs
  settings: {intent_pool: true}
gentler_roles:
  about: Docs rank less far below the code, and plain lines less far below definitions.
  needs: docs
  settings: {weights: {is_doc: -1}}
  grid: {is_lines: [-0.25, 0]}
