"""A model for other programs: merged Hugging Face weights, or GGUF with what a client needs."""

import shutil
from pathlib import Path

from rtac.errors import RtacError, UsageError
from rtac.files import write_json, write_text
from rtac.infer import Planner
from rtac.infer.runtimes.checkpoint import Checkpoint
from rtac.llm import is_endpoint
from rtac.plan.grammar import gbnf_grammar
from rtac.records import sole_writer
from rtac.staging import is_half_moved, staged
from rtac.train.folder import ADAPTER_CONFIG, CALIBRATION, DRAFTS, RECORD

GGUF, PROMPT, GRAMMAR, ENDPOINT = "model.gguf", "prompt.txt", "plan.gbnf", "endpoint.yaml"
PRECISIONS = {"hf": ("bf16", "f32"), "gguf": ("q8_0", "f16", "f32")}
# Left by an earlier model, these would be read as part of the new one.
_OUTDATED = (
    RECORD, DRAFTS, CALIBRATION, ADAPTER_CONFIG, "model*.safetensors*", "chat_template.jinja",
)  # fmt: skip


def export(
    planner: Planner,
    folder: Path,
    format: str = "hf",
    precision: str | None = None,
    overwrite: bool = False,
) -> None:
    """The planner's model. The prompt and the grammar beside a GGUF file are for its tools."""
    precision = precision or PRECISIONS[format][0]
    if precision not in PRECISIONS[format]:
        raise UsageError(f"{format} is written as {' or '.join(PRECISIONS[format])}")
    if is_endpoint(planner.model):
        raise UsageError("an endpoint's model cannot be exported")
    checkpoint = Checkpoint.find(planner.model)
    if folder.resolve() in {
        path.resolve() for path in (checkpoint.base, checkpoint.adapter) if path
    }:
        raise UsageError(f"{folder} is the model's own folder; choose another")
    with sole_writer(folder):
        if any(folder.glob("[!.]*")) and not (overwrite or is_half_moved(folder)):
            raise RtacError(f"{folder} is not empty; choose another, or pass --overwrite")
        if format == "gguf":
            with staged(folder, last=GGUF) as work:
                _write_for_llama_cpp(planner, checkpoint, work, precision)
        else:
            with staged(folder, _OUTDATED, last="config.json") as work:
                _write_merged(Path(planner.model), checkpoint, work, precision)


def _write_for_llama_cpp(
    planner: Planner, checkpoint: Checkpoint, folder: Path, precision: str
) -> None:
    from rtac.workflows.gguf_file import write_gguf

    write_gguf(checkpoint, folder / GGUF, precision)
    write_text(folder / PROMPT, planner.form.shared(planner.tools)[0]["content"])
    write_text(folder / GRAMMAR, gbnf_grammar(planner.tools))
    write_json(folder / "tools.json", planner.tools.to_schemas())
    endpoint = f"url: http://127.0.0.1:8080/v1\npipeline: {planner.form.pipeline}\n"
    write_text(folder / ENDPOINT, f"# llama-server --model {GGUF}\n{endpoint}")


def _write_merged(source: Path, checkpoint: Checkpoint, folder: Path, precision: str) -> None:
    import torch

    from rtac.infer.runtimes.torch_runtime import load_merged
    from rtac.train.base import load_tokenizer

    model = load_merged(checkpoint, torch.float32 if precision == "f32" else torch.bfloat16)
    model.save_pretrained(folder)
    load_tokenizer(str(checkpoint.tokenizer_folder)).save_pretrained(folder)
    for name in (RECORD, DRAFTS, CALIBRATION):
        if (source / name).is_file():
            shutil.copy(source / name, folder)
