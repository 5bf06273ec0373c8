# Whole repositories in other languages. Each has written questions in questions/languages/, asked at
# `commit`, and its newest `fixes` bug fixes, each asked at its parent.
fixes: 50
# A peer takes up to half a minute to index a commit. So peers are asked the written `test` questions and
# this many of the newest `test` fixes, and ours alone is asked them all.
compared_fixes: 10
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
