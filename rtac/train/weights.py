"""Which weights a stage trains, and how they are saved."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict, load_peft_weights
from peft.tuners.lora import LoraLayer

from rtac.train import base, processes
from rtac.train.settings import Settings, StageSettings

# Their kernels read some layers' weights directly, and would pass an adapter by.
_MAMBA_ARCHITECTURES = ("mamba", "mamba2", "falcon_mamba", "falcon_h1", "nemotron_h")
_START = "start"


def load_start(settings: Settings) -> Any:
    """The model before the first stage."""
    dtype, full = base.choose_dtype(settings.precision), settings.method == "full"
    model: Any = base.load_model(
        settings.base_model,
        torch.float32 if full else dtype,
        settings.quantization,
        # No GPU need ever hold the whole of a model that is to be sharded.
        torch.device("cpu") if processes.shard_weights() else None,
    )
    if settings.start_from:
        with base.loading(settings.start_from):
            model = PeftModel.from_pretrained(
                model, settings.start_from, adapter_name=_START, is_trainable=settings.keep_rank
            )
        if full:
            model = model.merge_and_unload().requires_grad_()
    if full:
        base.compute_in(model, dtype)
    return model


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
    if model.config.model_type in _MAMBA_ARCHITECTURES:
        config.exclude_modules = ["out_proj", "dt_proj"]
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
    return model


def save_as_one_adapter(model: Any, folder: Path, settings: Settings) -> None:
    if settings.start_from and settings.keep_rank and settings.strength != 1:
        _draw_back(model, settings.start_from, 1 - settings.strength)
    stages = list(model.peft_config)
    shares = [1.0 if name == _START else settings.strength for name in stages]
    model.add_weighted_adapter(stages, shares, "default", combination_type="cat")
    model.save_pretrained(str(folder), selected_adapters=["default"], save_embedding_layers=False)
    (folder / "README.md").unlink(missing_ok=True)  # peft's empty model card form


def _draw_back(model: Any, start_from: str, share: float) -> None:
    """Moves the adapter's own weights that share of the way back to where they began."""
    now = get_peft_model_state_dict(model, adapter_name=_START, save_embedding_layers=False)
    for name, began in load_peft_weights(start_from, device="cpu").items():
        now[name].lerp_(began.to(now[name]), share)


def save_whole_model(model: Any, weights: dict[str, torch.Tensor], folder: Path) -> None:
    model.config.use_cache = True  # the trainer turned it off
    model.save_pretrained(folder, state_dict=model.state_dict() | weights)
