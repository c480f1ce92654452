PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .venv/node_modules/.bin
# Is empty unless the Python that it is given is new enough, and can import the module.
usable = $(shell $(1) -c 'import sys, $(2); print(sys.version_info >= (3, 11) or "")' 2>/dev/null)
NEED := Psion Port needs Python 3.11 or later with venv, and $(PYTHON) is not that. Name another, as in: make play PYTHON=python3.14

.PHONY: play test lint build bench pictures

# Only `solve` needs NumPy.
play: $(if $(filter solve,$(firstword $(ARGS))),.venv/solve,.venv/play)
	$(BIN)/psion-port $(ARGS)

test: .venv/dev .venv/web
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/dev .venv/node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NODE_BIN)/biome ci --error-on-warnings cart
	$(NODE_BIN)/tsc --project cart/page
	$(NODE_BIN)/tsc --project cart/site

build: .venv/play
	$(BIN)/psion-port build

bench: .venv/dev .venv/web
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.bench $(ARGS)

pictures: .venv/dev
	$(BIN)/python -m tests.pictures
	$(BIN)/python -m tests.browser.photograph

# A .venv of too old a Python, or one that was left half made, is made again.
.venv/made:
	$(if $(call usable,$(BIN)/python,pip),,$(if $(call usable,$(PYTHON),ensurepip),$(PYTHON) -m venv --clear .venv,$(error $(NEED))))
	touch $@

.venv/play: pyproject.toml | .venv/made
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/solve: pyproject.toml | .venv/made
	$(BIN)/python -m pip install --quiet -e '.[solve]'
	touch $@

.venv/dev: pyproject.toml | .venv/made
	$(BIN)/python -m pip install --quiet -e '.[dev]'
	touch $@

# The older Pyxel that the page runs on. Without npm, the tests that need its Pyodide skip.
.venv/web: psion_port/cli/packager/versions.py | .venv/dev
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/pyxel-web \
		pyxel==$$($(BIN)/python -c 'from psion_port.cli.packager.versions import PINNED; print(PINNED)')
	if command -v npm >/dev/null; then $(MAKE) .venv/node && touch $@; fi

.venv/node: Makefile | .venv/made
	npm install --silent --no-save --prefix .venv pyodide@0.29.3 axe-core typescript@5.9 @biomejs/biome@2.6
	touch $@
