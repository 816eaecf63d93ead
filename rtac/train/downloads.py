"""Models that were downloaded before, which are used without asking the network."""

import json
from pathlib import Path

from rtac.files import read_text

_INDEX = "model.safetensors.index.json"


def local_folder(model: str) -> Path | None:
    """The folder that `model` names, or that holds the whole of its download."""
    if Path(model).is_dir():
        return Path(model)
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(model, "config.json")
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    needed = {"tokenizer_config.json", *_weight_files(folder)}
    return folder if all((folder / name).is_file() for name in needed) else None


def _weight_files(folder: Path) -> set[str]:
    if not (folder / _INDEX).is_file():
        return {"model.safetensors"}
    return set(json.loads(read_text(folder / _INDEX))["weight_map"].values())
