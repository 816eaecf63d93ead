"""The LoRA stages, from examples to a model folder."""

import logging
import math
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners.lora import LoraLayer
from transformers import PrinterCallback

from rtac.data import Splits
from rtac.files import write_json
from rtac.prompts import PromptForm
from rtac.prompts.encoder import Encoder
from rtac.records import library_versions
from rtac.tools import Toolset
from rtac.train import base
from rtac.train.folder import Run
from rtac.train.loss import accumulate_loss, packs_for, prepare_for_packs
from rtac.train.memory import tune_memory
from rtac.train.progress import History, Progress, plot_losses
from rtac.train.schedule import RowMaker, Schedule, make_schedules
from rtac.train.settings import Settings, StageSettings
from rtac.train.trainer import PackedTrainer

logger = logging.getLogger(__name__)

_LIBRARIES = ("torch", "transformers", "trl", "peft", "accelerate", "datasets")


def train_stages(run: Run, stages: Sequence[Splits], tools: Toolset, settings: Settings) -> None:
    tune_memory()
    tokenizer = base.load_tokenizer(settings.base_model)
    model: Any = base.load_model(settings.base_model, base.choose_dtype(settings.precision))
    logger.info("computing in %s on the %s", model.dtype, model.device.type.upper())
    if not base.can_share_prefix(model.config):
        logger.warning(
            "sharing the tool list is not known to be exact for this %s model, "
            "so each example is computed whole, which is slower",
            model.config.model_type,
        )
    form = PromptForm(settings.pipeline, memorised=tools)
    make_row = RowMaker(Encoder(tokenizer), form, tools, base.context_length(model.config))
    schedules = make_schedules(stages, settings, make_row)

    if settings.start_from:
        model = PeftModel.from_pretrained(model, settings.start_from, adapter_name="start")
    histories, summaries = [], []
    for number, schedule in enumerate(schedules, 1):
        stage = settings.stage(number)
        torch.manual_seed(settings.seed + number)
        model = add_stage(model, number, stage)
        if "share_of_steps" not in run.record:
            share = _affordable_share(model, schedules, settings)
            run.note(minutes=settings.minutes, share_of_steps=share)
        for steps in (schedule.train, schedule.validation):
            del steps[math.ceil(len(steps) * run.record["share_of_steps"]) :]
        trainer = PackedTrainer(
            model,
            tokenizer,
            schedule,
            run.work / f"stage-{number}",
            learning_rate=stage.learning_rate,
            seed=settings.seed + number,
            pack_tokens=settings.pack_tokens,
        )
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(Progress(number))
        trainer.train_or_resume()
        histories.append(trainer.state.log_history)
        summaries.append(_summary(schedule, histories[-1]))

    files = run.work / "finished"
    _save_as_one_adapter(model, files)
    tokenizer.save_pretrained(files)
    write_json(files / "losses.json", histories)
    plot_losses(histories, files / "loss.png")
    versions = library_versions(*_LIBRARIES)
    run.note(stages=summaries, dtype=str(model.dtype), versions=versions)
    run.publish(files)


def lora_config(stage: StageSettings) -> LoraConfig:
    return LoraConfig(
        task_type="CAUSAL_LM",
        target_modules="all-linear",
        r=stage.lora_r,
        lora_alpha=stage.lora_alpha,  # type: ignore[arg-type]  # peft only ever divides it
        lora_dropout=stage.lora_dropout,
    )


def add_stage(model: Any, number: int, stage: StageSettings) -> Any:
    """A new adapter on top of the frozen earlier ones: that is how it gets its own rank."""
    config = lora_config(stage)
    name = f"stage_{number}"
    if isinstance(model, PeftModel):
        adapters: dict[str, Any] = model.peft_config
        config.target_modules = next(iter(adapters.values())).target_modules
        for module in model.modules():  # what is frozen is part of the base, and gets no dropout
            if isinstance(module, LoraLayer):
                module.lora_dropout.update(dict.fromkeys(adapters, torch.nn.Identity()))
        model.add_adapter(name, config)
        model.base_model.set_adapter(list(adapters))  # type: ignore[operator]
    else:
        model = get_peft_model(model, config, adapter_name=name)
    for parameter_name, parameter in model.named_parameters():
        parameter.requires_grad_(f".{name}." in parameter_name)
    prepare_for_packs(model)
    return model


def _save_as_one_adapter(model: Any, folder: Path) -> None:
    stages = list(model.peft_config)
    model.add_weighted_adapter(stages, [1.0] * len(stages), "default", combination_type="cat")
    model.save_pretrained(str(folder), selected_adapters=["default"], save_embedding_layers=False)
    (folder / "README.md").unlink(missing_ok=True)  # peft's empty model card form


def _affordable_share(model: Any, schedules: list[Schedule], settings: Settings) -> float:
    """How much of each stage fits in `minutes`, going by a timed step on this machine."""
    if settings.minutes is None:
        return 1.0
    steps = [step for schedule in schedules for step in schedule.train]
    sizes = [
        sum(pack.total_tokens for pack in packs_for(model, step, settings.pack_tokens))
        for step in steps
    ]
    for _ in ("warm up", "measure"):
        start = time.perf_counter()
        accumulate_loss(model, steps[0], settings.pack_tokens)
        minutes = (time.perf_counter() - start) / 60 * sum(sizes) / sizes[0]
    model.zero_grad()
    if minutes > settings.minutes:
        logger.info("all steps would take %.1f min here; fitting them to --minutes", minutes)
    return min(1.0, settings.minutes / minutes)


def _summary(schedule: Schedule, history: History) -> dict[str, Any]:
    validation = [entry["eval_loss"] for entry in history if "eval_loss" in entry]
    return {
        "steps": len(schedule.train),
        "examples_seen": sum(map(len, schedule.train)),
        "validation_loss": validation[-1] if validation else None,
    }
