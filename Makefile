PYTHON ?= python3
HOST = 127.0.0.1
PORT ?= 8000

UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
CATALOGUES := solitaire_site/locale/*/LC_MESSAGES/*.po
# Otherwise each of the many processes that the tests start compiles Django and Numba afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint assets messages lock

run: .venv/run.installed
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: .venv/dev.installed
	$(BIN)/python -m tools.harness.chromium
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "not drill" $(ARGS)

lint: .venv/dev.installed node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python manage.py makemigrations --check --dry-run
	npx biome ci
	node build.js --check
	@old=$$(cat $(CATALOGUES) | cksum); $(MAKE) -s messages; \
	  [ "$$old" = "$$(cat $(CATALOGUES) | cksum)" ] || { echo "The catalogues were out of date."; exit 1; }

assets: node_modules
	node build.js

messages: .venv/dev.installed
	$(BIN)/python manage.py makemessages --all --verbosity 0
	$(BIN)/python manage.py makemessages --all --verbosity 0 --domain djangojs
	cd solitaire_site && ../$(BIN)/python ../manage.py compilemessages --verbosity 0

lock: | $(UV)
	$(UV) pip compile pyproject.toml $(LOCK) -o requirements/run.txt
	$(UV) pip compile pyproject.toml requirements/dev.in -c requirements/run.txt $(LOCK) -o requirements/dev.txt
lock: LOCK = --quiet --universal --python-version 3.11 --generate-hashes --custom-compile-command "make lock"

.venv/%.installed: requirements/%.txt | $(BIN)/python
	$(UV) pip install --quiet --python $(BIN)/python -r $<
	touch $@

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --python $(PYTHON) .venv

.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools uv

node_modules: package-lock.json
	npm ci
	touch $@
