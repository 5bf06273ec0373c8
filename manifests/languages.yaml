# Whole repositories in other languages. Each has written questions in questions/languages/, asked at
# `commit`, and its newest `fixes` bug fixes, each asked at its parent.
fixes: 50
# Every commit is indexed by every arm, so each tool has one arm here (semble's two aside, of which one
# needs a download). `--config peers=A,B` asks others.
peers: [pypi-neuralmind-code, semble, semble-bm25, codegraph, codebase-memory-mcp]
corpora:
  gin:
    url: https://github.com/gin-gonic/gin
    commit: dcaa4296d111981ffb31ac3eba90bb63e1eb5ab9
    history: true
  ripgrep:
    url: https://github.com/BurntSushi/ripgrep
    commit: 3fce3b5bb0236da2df6d99672afb8a719642eca7
    history: true
  hono:
    url: https://github.com/honojs/hono
    commit: 28a9c128912de19f3fb28b00ae289c9b93f6f392
    history: true
  gson:
    url: https://github.com/google/gson
    commit: 9835b6f90192f79cdf5300c528fc6212455fb6c1
    history: true
