# Each target first installs what it needs: SWI-Prolog, the project in .venv, and the tools that check the web page.

PYTHON ?= python3
BIN := .venv/bin
JS_TOOLS := .ci/js/node_modules/.package-lock.json
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo play test lint benchmark swi-prolog

demo: .venv/installed swi-prolog
	$(BIN)/pytracks solve --json puzzles/tracks/examples/first.txt | $(BIN)/pytracks print -
	$(BIN)/pytracks solve --json puzzles/lightup/examples/first.txt | $(BIN)/pytracks print -
	@echo "To go on: . $(BIN)/activate && pytracks --help"

play: .venv/installed swi-prolog
	$(BIN)/pytracks play $(ARGS)

test: .venv/installed-test $(JS_TOOLS) swi-prolog
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-lint $(JS_TOOLS) swi-prolog
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	sh .ci/lint-prolog
	npm --prefix .ci/js run --silent lint

benchmark: .venv/installed-bench swi-prolog
	$(BIN)/python tests/benchmarks $(ARGS)

swi-prolog: | $(BIN)/pip
	@sh setup.sh swi-prolog

$(JS_TOOLS): .ci/js/package-lock.json
	@sh setup.sh npm
	npm --prefix .ci/js ci --no-audit --no-fund --ignore-scripts

$(BIN)/pip:
	@sh setup.sh venv "$(PYTHON)"

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/installed
