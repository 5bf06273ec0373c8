# Repositories with their history, for replaying fixes at their parent commits.
requests-history:
  url: https://github.com/psf/requests
  commit: 1f6589ec3a1ee910f9a65cc3ceac60b26677bc0e
  history: true
click-history:
  url: https://github.com/pallets/click
  commit: 2c8cd3ac958a7eb316d67f2d316c27086c4c0369
  history: true
flask-history:
  url: https://github.com/pallets/flask
  commit: 2ac89889f4cc330eabd50f295dcef02828522c69
  history: true
pytest-history:
  url: https://github.com/pytest-dev/pytest
  commit: df87db7b0462fb764ef73fa00561adf8ad047572
  history: true
jinja-history:
  url: https://github.com/pallets/jinja
  commit: 5ef70112a1ff19c05324ff889dd30405b1002044
  history: true
werkzeug-history:
  url: https://github.com/pallets/werkzeug
  commit: 1b00618e787f40dfb21eba29caf8f8be7c8e1d93
  history: true
httpx-history:
  url: https://github.com/encode/httpx
  commit: ae1b9f66238f75ced3ced5e4485408435de10768
  history: true
