# Each target first makes a virtual environment, and installs what it needs into it.
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
INSTALL = "$(BIN)/pip" install --quiet

# Servers start twice as fast when Python may keep its bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint bench

demo: $(VENV)/.has-base
	@"$(BIN)/poker-plugin" demo $(ARGS)

# Three workers keep two cores busy, since the tests on real servers spend time waiting.
test: $(VENV)/.has-test
	"$(BIN)/pytest" -n 3 --maxschedchunk 1 $(ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	PATH="$(BIN):$$PATH" bash .ci/lint

bench: $(VENV)/.has-bench
	"$(BIN)/python" -m benchmarks $(ARGS)

$(VENV)/bin/pip:
	@test -n "$(PYTHON)" || { echo "This needs Python 3.11 or later: make PYTHON=/path/to/it"; exit 1; }
	$(PYTHON) -m venv "$(VENV)"

$(VENV)/.has-base: setup.cfg poker_plugin/__init__.py | $(VENV)/bin/pip
	@echo "Installing Evennia into $(VENV). This takes a minute, once."
	$(INSTALL) -e .
	@touch "$@"

$(VENV)/.has-%: setup.cfg poker_plugin/__init__.py | $(VENV)/bin/pip
	$(INSTALL) -e ".[$*]"
	@touch "$@"
