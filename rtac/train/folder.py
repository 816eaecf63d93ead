"""A trained model's folder: a plain adapter or model, its tokenizer, and a record of its making."""

from pathlib import Path

from rtac.prompts import PromptForm
from rtac.records import Record, file_sha256, load_record
from rtac.tools import Toolset

FORMAT_VERSION = 1
RECORD = "rtac.json"
SCORES = "scores.json"
DRAFTS = "drafts.json"
CALIBRATION = "calibration.json"
ADAPTER_CONFIG = "adapter_config.json"
WORK = "checkpoints"
LOGS = "logs"
_IDENTITY = ("settings", "prompt", "data", "tools")


def default_folder(pipeline: int = 3) -> Path:
    return Path("outputs") / f"p{pipeline}"


def read_record(folder: Path) -> Record | None:
    """None for a folder that holds no finished run."""
    path = folder / RECORD
    return load_record(path, FORMAT_VERSION, _IDENTITY) if path.is_file() else None


def weights_hash(folder: Path) -> str | None:
    """Tells a model from one that was trained anew in the same folder."""
    return " ".join(map(file_sha256, sorted(folder.glob("*.safetensors")))) or None


def trained_tools(record: Record) -> Toolset:
    return Toolset.from_schemas(record["tools"])


def trained_form(record: Record) -> PromptForm:
    return PromptForm(record["prompt"]["pipeline"], memorised=trained_tools(record))


def is_unfinished(folder: Path) -> bool:
    return (folder / WORK / RECORD).is_file() and not (folder / RECORD).exists()
