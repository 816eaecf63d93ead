from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from tiny import BASE, save_tiny_base

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


@each_notebook
def test_a_notebook_is_stored_without_outputs(path):
    assert not any(cell.outputs for cell in code_cells(nbformat.read(path, as_version=4)))


@each_notebook
def test_a_notebook_runs_from_top_to_bottom(path, tmp_path, monkeypatch):
    monkeypatch.setenv("RTAC_SMALL", "1")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    # A folder comes before a download of the same name, so the notebook trains a tiny model.
    save_tiny_base(tmp_path / BASE, hidden_size=64)
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=600, kernel_name="python3").execute(cwd=tmp_path)
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    assert outputs
    # A command that fails returns a status; it raises nothing.
    assert not any(
        line.startswith("rtac: ") for o in outputs for line in o.get("text", "").split("\n")
    )
