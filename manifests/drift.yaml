# When `neuralmind compare --check` fails. Recall and tokens may not move this far either way.
recall: 0.05
tokens: 0.10
# Our recall may not fall below this backend's, nor our pooled MRR fall this far relative to its.
rival: embedding-rag
mrr: 0.05
