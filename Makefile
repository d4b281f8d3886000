# Each target first installs what it needs: SWI-Prolog, and the project in .venv.

PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo test lint benchmark swi-prolog

demo: .venv/installed swi-prolog
	$(BIN)/pytracks solve --json puzzles/tracks/examples/first.txt | $(BIN)/pytracks print -
	$(BIN)/pytracks solve --json puzzles/lightup/examples/first.txt | $(BIN)/pytracks print -
	@echo "To go on: . $(BIN)/activate && pytracks --help"

test: .venv/installed-test swi-prolog
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-lint swi-prolog
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	sh .ci/lint-prolog

benchmark: .venv/installed-bench swi-prolog
	$(BIN)/python tests/benchmarks $(ARGS)

swi-prolog: | $(BIN)/pip
	@sh setup.sh swi-prolog

$(BIN)/pip:
	@sh setup.sh venv "$(PYTHON)"

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/installed
