"""Train the table adapter and put it in the package: python scripts/make_table_adapter.py

Repeat the command to resume. It needs the bundled adapter, and a checkout as its working folder.
"""

import argparse
import json
import logging
import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save

from rtac.apps.tables.solve import TABLE_ADAPTER
from rtac.apps.tables.toolset import operator_tools
from rtac.apps.tables.training import training_rows
from rtac.files import read_text, read_yaml, write_json
from rtac.rows import write_rows
from rtac.train.folder import ADAPTER_CONFIG, DRAFTS, RECORD
from rtac.workflows import train

_CONFIG = Path("configs/apps/tables.yaml")
_WEIGHTS = "adapter_model.safetensors"
_ROWS = 400
_MOST_RANK = 29  # keeps the file under 25 MB, as the bundled adapter's is


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output_dir", type=Path, default=Path("outputs/table_adapter"))
    args = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rtac").setLevel(logging.INFO)
    rows = Path(read_yaml(_CONFIG)["dataset_1"])
    if not (args.output_dir.exists() and rows.exists()):  # a resumed run keeps its rows
        fields = ("messages", "context", "query", "code")
        write_rows(rows, ({f: getattr(row, f) for f in fields} for row in training_rows(_ROWS)))
    _install(train(operator_tools(), args.output_dir, config=_CONFIG).folder)


def _install(trained: Path) -> None:
    """The weights in half precision. The tokenizer is the base model's, and is not copied."""
    config: dict[str, Any] = json.loads(read_text(trained / ADAPTER_CONFIG))
    weights, rank = load_file(trained / _WEIGHTS), min(config["r"], _MOST_RANK)
    for down in [name for name in weights if "lora_A" in name]:
        up = down.replace("lora_A", "lora_B")
        scaled = weights[up].float() * config["lora_alpha"] / config["r"]
        weights[up], weights[down] = _of_rank(rank, scaled, weights[down].float())
    TABLE_ADAPTER.mkdir(exist_ok=True)
    (TABLE_ADAPTER / _WEIGHTS).write_bytes(save(weights, {"format": "pt"}))
    write_json(TABLE_ADAPTER / ADAPTER_CONFIG, config | {"r": rank, "lora_alpha": rank})
    for name in (RECORD, DRAFTS):
        shutil.copyfile(trained / name, TABLE_ADAPTER / name)


def _of_rank(rank: int, up: torch.Tensor, down: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The factors of that rank whose product is nearest to `up @ down`."""
    (left, left_core), (right, right_core) = torch.linalg.qr(up), torch.linalg.qr(down.T)
    u, strengths, v = torch.linalg.svd(left_core @ right_core.T)
    roots = strengths[:rank].sqrt()
    new_up, new_down = left @ u[:, :rank] * roots, (right @ v[:rank].T * roots).T
    return new_up.half().contiguous(), new_down.half().contiguous()


if __name__ == "__main__":
    main()
