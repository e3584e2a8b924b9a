PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PAGE := bot/platforms/web/page
DENO := DENO_NO_UPDATE_CHECK=1 $(CURDIR)/$(BIN)/deno

.PHONY: run web test test-web test-slow test-postgresql bench lint format pins

run: $(READY)
	@$(BIN)/carteado

web: $(READY)
	@$(BIN)/carteado web

# Tests start many processes, and each would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

test: $(READY)
	$(BIN)/pytest -q -n 3 --dist worksteal -m "not slow" --ignore tests/browser

test-slow: $(READY)
	$(BIN)/pytest -q -n 2 --dist worksteal -m slow --ignore tests/browser

# The live table in Chromium, and through Caddy. Both must be on the PATH.
test-web: $(READY)
	$(BIN)/pytest -q -n 2 --dist worksteal tests/browser

# The tests that use a database, on the server that TEST_POSTGRESQL_URL names.
test-postgresql: $(READY)
	@test -n "$$TEST_POSTGRESQL_URL" || { echo "Set TEST_POSTGRESQL_URL, or use .ci/with-postgresql"; exit 2; }
	$(BIN)/pytest -q -n 3 --dist worksteal -m "not slow" tests/storage tests/bot tests/faults
	$(BIN)/pytest -q -n 2 -m slow tests/storage tests/bot/app

# Every benchmark runs, and any that misses a target fails the whole.
bench: $(READY)
	@missed=0; for name in capacity feel live_table pictures standings; do \
		$(BIN)/python -m tests.benchmarks.$$name || missed=1; \
	done; exit $$missed

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd $(PAGE) && $(DENO) lint && $(DENO) check *.js && $(DENO) fmt --check *.js

format: $(READY)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd $(PAGE) && $(DENO) fmt *.js

pins:
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Carteado needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up .venv (about a minute, once)"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@
