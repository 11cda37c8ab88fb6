PYTHON ?= python3
BIN := .venv/bin

THERMEAR_DATA ?= ../shared/data
SIMULATE := $(BIN)/thermear dataset simulate --sessions 2 --walks 2 --crops 4
TRAIN_DETECTOR := $(BIN)/thermear train detector --heads $(THERMEAR_DATA)/heads/ict_heads.npz \
	--scenes $(THERMEAR_DATA)/thermal/scenes

.PHONY: models detectors matchers demo test lint install

demo: install
	$(BIN)/thermear demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

models: detectors matchers

detectors: build/thermal-detector.done build/visible-detector.done

build/thermal-detector.done: | install
	$(TRAIN_DETECTOR) --photos $(THERMEAR_DATA)/london/protocol.csv --people 750 --steps 26000 \
		--band thermal --out recognize/models/thermal
	mkdir -p build && touch $@

build/visible-detector.done: | install
	$(TRAIN_DETECTOR) $(THERMEAR_DATA)/london/protocol.csv --people 300 --steps 10000 \
		--band visible --out recognize/models/visible
	mkdir -p build && touch $@

matchers: install
	rm -rf build/simulated-heads build/simulated-ict-heads
	$(SIMULATE) build/simulated-heads --subjects 400 --seed 101
	$(SIMULATE) build/simulated-ict-heads --subjects 100 --seed 102 \
		--heads $(THERMEAR_DATA)/heads/ict_heads.npz
	$(BIN)/thermear train matcher build/simulated-heads build/simulated-ict-heads \
		--band thermal --out recognize/models/thermal/matcher.npz
	$(BIN)/thermear train matcher $(THERMEAR_DATA)/london/protocol.csv \
		--band visible --out recognize/models/visible/matcher.npz

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
