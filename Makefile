PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
NODE_BIN := tests/lint/node_modules/.bin
HAS_NODE := $(shell command -v npm)
HAS_NODE_20 := $(and $(HAS_NODE),$(shell node --print 'parseInt(process.versions.node) >= 20 || ""' 2>/dev/null))
CLIENT := game/mace/client
CLIENT_BUILD := static/mace/build/main.js
CLIENT_PACKAGES := $(CLIENT)/node_modules/.package-lock.json
CLIENT_SOURCES := $(shell find $(CLIENT)/src) $(CLIENT)/vite.config.ts game/mace/rules/arena.json

.PHONY: run test client lint lint-python lint-browser lint-deploy engines soak bench openapi

run: .venv/.installed
	@$(MAKE) --silent client || echo "Mace Duel's client could not be built. The rest of the hall runs."
	$(BIN)/bande serve $(ARGS)

test:
	@$(MAKE) --no-print-directory --jobs 2 lint client
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: lint-python lint-browser

lint-python: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

ifneq ($(HAS_NODE),)
client: $(CLIENT_BUILD)
else
client:
	@echo "SKIPPED Mace Duel's client: Node and npm are not installed."
	@test -z "$$CI"
endif

ifneq ($(HAS_NODE_20),)
lint-browser: tests/lint/node_modules/.package-lock.json $(CLIENT_PACKAGES)
	$(NODE_BIN)/eslint --config tests/lint/eslint.config.mjs --max-warnings 0 --no-error-on-unmatched-pattern static tests bench $(CLIENT)
	$(NODE_BIN)/tsc --project tests/lint
	$(NODE_BIN)/tsc --project tests/lint/tsconfig.modules.json
	$(NODE_BIN)/tsc --project $(CLIENT)
else
lint-browser:
	@echo "SKIPPED ESLint and tsc: they need npm, and Node 20 or later."
	@test -z "$$CI"
endif

# Not part of `test`: it needs these two programs, though no Docker engine.
lint-deploy:
	docker-compose config --quiet
	actionlint

# Not part of `test` either: it needs two more browsers, and takes as long again.
engines: .venv/.installed-dev client
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1100x24' $(BIN)/pytest tests/engines $(ARGS)

bench: .venv/.installed-dev
	$(BIN)/python -m bench $(ARGS)

openapi: .venv/.installed-dev
	$(BIN)/python -m tests.docs

soak: .venv/.installed-dev
	$(BIN)/python -m tests.crash.soak $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bande needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.txt pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/.installed-dev: requirements.txt pyproject.toml | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch .venv/.installed $@

tests/lint/node_modules/.package-lock.json: tests/lint/package-lock.json
	npm ci --prefix tests/lint --no-audit --no-fund --loglevel error

$(CLIENT_PACKAGES): $(CLIENT)/package-lock.json
	@echo "Installing the packages of Mace Duel's client."
	npm ci --prefix $(CLIENT) --include=dev --ignore-scripts --no-audit --no-fund --loglevel error

# The old build goes first: if the new one fails, it would not match the server.
$(CLIENT_BUILD): $(CLIENT_PACKAGES) $(CLIENT_SOURCES)
	@rm -f $@
	npm run --prefix $(CLIENT) --silent build
