PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint build bench pictures

play: .venv/play
	$(BIN)/psion-port $(ARGS)

test: .venv/dev .venv/web
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

build: .venv/play
	$(BIN)/psion-port build

bench: .venv/dev .venv/web
	$(BIN)/python -m tests.bench $(ARGS)

pictures: .venv/dev
	$(BIN)/python -m tests.pictures
	$(BIN)/python -m tests.browser.photograph

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e '.[dev]'
	touch $@

# What the page runs on: an older Pyxel, and its Pyodide. Without npm, the tests that need Pyodide skip.
.venv/web: psion_port/cli/packager/versions.py | .venv/dev
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/pyxel-web \
		pyxel==$$($(BIN)/python -c 'from psion_port.cli.packager.versions import PINNED; print(PINNED)')
	if command -v npm >/dev/null; then npm install --silent --no-save --prefix .venv pyodide@0.29.3 axe-core && touch $@; fi
