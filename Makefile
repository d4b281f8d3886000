# Each target first installs what it needs: SWI-Prolog, the project in .venv, and the tools that check the web page.

PYTHON ?= python3
BIN := .venv/bin
JS_TOOLS := .ci/js/node_modules/.package-lock.json
SITE_PARTS := .ci/site/node_modules/.package-lock.json .ci/site/wheels
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo play site test lint docs benchmark swi-prolog

demo: .venv/installed swi-prolog
	$(BIN)/pytracks solve --json puzzles/tracks/examples/first.txt | $(BIN)/pytracks print -
	$(BIN)/pytracks solve --json puzzles/lightup/examples/first.txt | $(BIN)/pytracks print -
	@echo "To go on: . $(BIN)/activate && pytracks --help"

play: .venv/installed swi-prolog
	$(BIN)/pytracks play $(ARGS)

site: $(SITE_PARTS)
	node .ci/site/build.js build/site

test: .venv/installed-test $(JS_TOOLS) $(SITE_PARTS) swi-prolog
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-lint $(JS_TOOLS) swi-prolog
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	sh .ci/lint-prolog
	npm --prefix .ci/js run --silent lint

docs: .venv/installed swi-prolog
	$(BIN)/python docs/write_techniques.py

benchmark: .venv/installed-bench $(SITE_PARTS) swi-prolog
	$(BIN)/python tests/benchmarks $(ARGS)

swi-prolog: | $(BIN)/pip
	@sh setup.sh swi-prolog

.ci/%/node_modules/.package-lock.json: .ci/%/package-lock.json
	@sh setup.sh npm
	npm --prefix .ci/$* ci --no-audit --no-fund --ignore-scripts

.ci/site/wheels: .ci/site/requirements.txt | $(BIN)/pip
	rm -rf $@ $@.part
	$(BIN)/pip download --quiet --disable-pip-version-check --requirement $< --require-hashes --no-deps \
		--only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14 --dest $@.part
	mv $@.part $@

$(BIN)/pip:
	@sh setup.sh venv "$(PYTHON)"

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/installed
