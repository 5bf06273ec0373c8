PYTHON ?= python3
BIN := .venv/bin

.PHONY: bench test lint

# For example: make bench ARGS="def_site --config sources=wheel,hub"
bench: .venv/installed
	$(BIN)/snakemake --cores 1 $(ARGS) --quiet host reason rules

test: .venv/installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo 'Installing the pinned packages into .venv. This takes a few minutes, once.'
	$(BIN)/pip install --disable-pip-version-check --requirement requirements.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation --editable .
	touch $@
