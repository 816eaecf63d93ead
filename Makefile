PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: run test lint pytest setup adapter table-adapter original first-round

# On a slower processor, --minutes shortens the training so that the whole still fits.
run: $(INSTALLED)
	$(BIN)/python executables/fine_tune.py --pipeline 3 --minutes 10

test: lint pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

pytest: $(INSTALLED)
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile

setup: $(INSTALLED)

# The recipes of docs/results.md. Repeating one resumes it.
adapter: first-round
	$(BIN)/rtac train --config configs/bundled-further.yaml --output_dir outputs/bundled-further
	$(BIN)/rtac train --config configs/bundled-plain.yaml --output_dir outputs/bundled-plain
	$(BIN)/python scripts/bundle_adapter.py outputs/bundled-plain

table-adapter: first-round
	$(BIN)/python scripts/make_table_adapter.py

original: first-round
	$(BIN)/rtac train --config configs/original.yaml --start_from outputs/bundled --dataset_1 "$(DATA)/Pre-Generated" --output_dir outputs/original
	$(BIN)/rtac eval original --data "$(DATA)" --model outputs/original --batch-size 24

first-round: $(INSTALLED)
	$(BIN)/rtac train --config configs/bundled.yaml --output_dir outputs/bundled

$(INSTALLED): pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[all]"
	touch $@
