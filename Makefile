# demo, test and lint set up .venv first, at the versions in requirements.lock.

PYTHON ?= python3
TEST_WORKERS ?= 3
VENV := .venv
BIN := $(VENV)/bin
RASA_SDK := $(VENV)/rasa-sdk
INSTALL := $(BIN)/python -m pip install --constraint requirements.lock --editable
CPU_TORCH := $(BIN)/python -m pip install --no-deps "$$(grep '^torch==' requirements.lock)+cpu"
apt_install = { [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq \
	&& DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $(1) >/dev/null; }

.PHONY: demo test lint translations lock browser firefox postgres

# Options go in ARGS, as in: make demo ARGS="--port 8080"
demo: $(VENV)/.runtime
	$(BIN)/parlance demo $(ARGS)

# Many tests start a process, which would compile the source again where Python is told to keep no bytecode.
test: export OMP_NUM_THREADS = 1
test: export RASA_SDK_PYTHON = $(abspath $(RASA_SDK))/bin/python
test: $(VENV)/.development $(RASA_SDK)/.installed browser firefox postgres
	$(BIN)/python -m compileall -q platform migrations
	$(BIN)/pytest --numprocesses $(TEST_WORKERS) --dist loadfile --no-loadscope-reorder $(ARGS)

lint: $(VENV)/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Adds the source's new messages to admin_ui/translations/*.po, and lists those that need translating.
translations: $(VENV)/.runtime
	$(BIN)/python -m parlance.web.admin.extraction $(ARGS)

# The web tests drive Chromium's headless shell, else the whole browser, which is slower, else Playwright's own.
browser: $(VENV)/.development
	@command -v chromium-headless-shell >/dev/null \
	|| $(call apt_install,chromium-headless-shell) \
	|| command -v chromium >/dev/null \
	|| $(BIN)/playwright install chromium \
	|| { echo "The tests need Chromium, and it could not be installed. Put 'chromium' on PATH." >&2; exit 1; }

# Some of the widget's tests also drive Firefox. Without it they skip, or in CI fail.
firefox:
	@command -v firefox-esr >/dev/null || command -v firefox >/dev/null \
	|| $(call apt_install,firefox-esr) \
	|| echo "Firefox could not be installed, so its tests cannot run. Put 'firefox' on PATH." >&2

# The store's and services' tests start a PostgreSQL and a PgBouncer of their own. Without the binaries they skip, or in CI fail.
postgres:
	@command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 \
	|| $(call apt_install,postgresql) \
	|| echo "PostgreSQL could not be installed, so its tests cannot run. Put 'initdb' on PATH." >&2
	@command -v pgbouncer >/dev/null || [ -x /usr/sbin/pgbouncer ] \
	|| $(call apt_install,pgbouncer) \
	|| echo "PgBouncer could not be installed, so its tests cannot run. Put 'pgbouncer' on PATH." >&2

# Moves every pin but torch's to the newest release that setup.cfg allows. To move torch, edit its line first.
# A build's suffix such as +cpu is dropped, so that the pin suits every machine.
lock:
	rm -rf build/lock
	$(PYTHON) -m venv build/lock
	build/lock/bin/python -m pip install --quiet --no-compile "$$(grep '^torch==' requirements.lock)" --editable ".[dev]"
	build/lock/bin/python -m pip freeze --all --exclude pip --exclude-editable >build/lock/frozen
	{ echo "# Written by 'make lock'."; sed 's/+.*//' build/lock/frozen; } >requirements.lock
	rm -rf build/lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Parlance needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# PyPI's torch brings gigabytes of CUDA. With no GPU, take the CPU build: from pip's own sources, else from PyTorch's.
$(VENV)/.torch: requirements.lock | $(BIN)/python
	@command -v nvidia-smi >/dev/null \
	|| $(CPU_TORCH) 2>/dev/null \
	|| $(CPU_TORCH) --index-url https://download.pytorch.org/whl/cpu \
	|| echo "Torch's CPU build could not be installed, so pip takes PyPI's, with several gigabytes of CUDA." >&2
	touch $@

$(VENV)/.runtime: setup.cfg $(VENV)/.torch
	$(INSTALL) .
	touch $@

$(VENV)/.development: setup.cfg $(VENV)/.torch
	$(INSTALL) ".[dev]"
	touch $@ $(VENV)/.runtime

# Tests run a real Rasa action server. Its pins conflict with ours, so it has an environment of its own.
$(RASA_SDK)/.installed: | $(BIN)/python
	$(PYTHON) -m venv $(RASA_SDK)
	$(RASA_SDK)/bin/python -m pip install --quiet --no-compile rasa-sdk==3.21.1
	touch $@
