# The history replay. The layer's constants are chosen on `dev`, and the verdict comes from `test`.
dev: [jinja-history, werkzeug-history, httpx-history]
test: [requests-history, click-history, flask-history, pytest-history]
fixes: 150  # the newest of each repository
budget: 800
settings: {}
