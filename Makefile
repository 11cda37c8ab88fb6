PYTHON ?= python3
BIN := .venv/bin

THERMEAR_DATA ?= ../shared/data
TRAIN_DETECTOR := $(BIN)/thermear train detector --heads $(THERMEAR_DATA)/heads/ict_heads.npz \
	--scenes $(THERMEAR_DATA)/thermal/scenes

.PHONY: models detectors matchers demo test lint install

demo: install
	$(BIN)/thermear demo

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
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

matchers: build/thermal-matcher.done build/visible-matcher.done

# It resumes from build/thermal. Letting malloc keep its memory makes PyTorch a sixth faster.
build/thermal-network.done: | install
	$(BIN)/pip install --quiet --editable ".[train]"
	OMP_NUM_THREADS=1 MALLOC_TRIM_THRESHOLD_=1000000000 MALLOC_MMAP_THRESHOLD_=33000000 \
		$(BIN)/thermear train network --people 1600 --steps 14000 --work build/thermal \
		--band thermal --out recognize/models/thermal/network.onnx
	touch $@

build/thermal-matcher.done: build/thermal-network.done
	$(BIN)/thermear train matcher --simulated 300 \
		--band thermal --out recognize/models/thermal/matcher.npz
	touch $@

build/visible-matcher.done: | install
	$(BIN)/thermear train matcher $(THERMEAR_DATA)/london/protocol.csv \
		--band visible --out recognize/models/visible/matcher.npz
	mkdir -p build && touch $@

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
