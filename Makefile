PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test format catalogues screenshot references pins lowest

run: .venv/demo-installed
	@$(BIN)/root-rivals

# Three workers keep two cores busy, since some tests mostly wait for a process or a browser.
test: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 3 --dist worksteal $(PYTEST_FLAGS)

format: .venv/dev-installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# After changing what players read. See docs/content.md.
catalogues: .venv/dev-installed
	$(BIN)/python -m tests.catalogues

screenshot: .venv/dev-installed
	$(BIN)/python -m tests.screenshot

# After changing a picture on purpose. Look at the new references before committing them.
references: .venv/dev-installed
	$(BIN)/python -m tests.pictures.references

# Needs uv. Pins for every platform and Python that the project supports.
pins:
	uv pip compile pyproject.toml --extra demo --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet -o constraints.txt

# Needs uv. Runs the tests on the lowest versions that pyproject.toml allows of what the bot imports.
LOWEST := .venv/lowest
lowest: | $(BIN)/python
	uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	uv pip compile pyproject.toml --extra postgres --resolution lowest-direct --no-deps \
		--python $(LOWEST) --quiet -o $(LOWEST)/pins.txt
	uv pip install --quiet --python $(LOWEST) -c $(LOWEST)/pins.txt -e '.[dev]'
	$(LOWEST)/bin/pytest $(PYTEST_FLAGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Root Rivals needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%-installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute."
	$(INSTALL) -e '.[$*]'
	@touch $@
