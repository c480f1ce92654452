PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint build bench pictures

play: .venv/play
	$(BIN)/psion-port $(ARGS)

test: .venv/dev
	$(BIN)/pytest $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

build: .venv/play
	$(BIN)/psion-port build

bench: .venv/dev
	$(BIN)/python -m tests.bench $(ARGS)

pictures: .venv/dev
	$(BIN)/python -m tests.pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e '.[dev]'
	touch $@
