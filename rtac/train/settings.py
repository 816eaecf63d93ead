"""A run's settings. Weakest first: defaults, recipes, a config, flags."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from rtac.errors import RtacError, UsageError
from rtac.files import BUNDLED_ADAPTER, read_yaml, resource
from rtac.train import processes
from rtac.train.folder import read_record

DEFAULT_BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
# At full strength, synthetic requests make the bundled adapter worse at freely written ones.
_SYNTHETIC_STRENGTH = 0.4

_Epochs = Annotated[PositiveFloat, Field(description="epochs")]
_Rank = Annotated[PositiveInt, Field(description="LoRA rank")]
_Alpha = Annotated[PositiveFloat, Field(description="LoRA alpha")]
_Dropout = Annotated[float, Field(ge=0, lt=1, description="LoRA dropout")]
_Rate = Annotated[PositiveFloat, Field(description="peak learning rate")]


@dataclass(frozen=True)
class StageSettings:
    n: float
    lora_r: int
    lora_alpha: float
    lora_dropout: float
    learning_rate: float


class Settings(BaseModel):
    """Each field is a key in a config and a flag of `rtac train`."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    pipeline: int = Field(3, ge=2, le=3, description="3: tools in the prompt; 2: learnt by heart")
    base_model: str = Field(DEFAULT_BASE, description="a Hugging Face name or a folder")
    start_from: str | None = Field(None, description="a trained folder to go on from")
    keep_rank: bool = Field(False, description="train start_from's own weights; add no adapter")
    strength: float = Field(1, gt=0, le=1, description="the share of the change that is kept")
    method: Literal["lora", "full", "grpo"] = Field(
        "lora", description="lora; full: train every weight; grpo: a LoRA that learns from rewards"
    )
    repo_dir: int = Field(2, ge=1, le=2, description="datasets are 1: Hugging Face names; 2: local")
    dataset_1: str | None = Field(None, description="stage 1 examples, or those of both stages")
    dataset_2: str | None = Field(None, description="stage 2 examples")
    examples: str | None = Field(None, description="your real requests: some seed, the rest score")
    test: str | None = Field(None, description="examples to score on, and to keep out of training")
    count: PositiveInt = Field(4000, description="examples to synthesise where there is no dataset")

    n_1: _Epochs = 5
    lora_r_1: _Rank = 8
    lora_alpha_1: _Alpha = 16
    lora_dropout_1: _Dropout = 0.1
    learning_rate_1: _Rate = 2e-4
    n_2: float = Field(5, ge=0, description="epochs; with 0, stage 1 takes all the rows")
    lora_r_2: _Rank = 8
    lora_alpha_2: _Alpha = 16
    lora_dropout_2: _Dropout = 0.1
    learning_rate_2: _Rate = 2e-4

    replay: float = Field(1.0, ge=0, description="stage 1 rows replayed for each stage 2 row")
    dynamic_repeats: PositiveInt = Field(1, description="times an epoch holds a dynamic row")
    batch_size: PositiveInt = Field(32, description="examples in an optimiser step")
    pack_tokens: PositiveInt = Field(1024, description="tokens in one pass; bounds memory")
    precision: Literal["auto", "bf16", "fp16", "fp32"] = Field(
        "auto", description="auto, bf16, fp16 or fp32"
    )
    quantization: Literal["none", "nf4", "int8"] = Field(
        "none", description="of the frozen base: none, nf4 (QLoRA) or int8"
    )
    gradient_checkpointing: bool = Field(False, description="compute layers again to save memory")
    generations: int = Field(8, ge=2, description="answers that grpo samples for each request")
    min_steps: int = Field(0, ge=0, description="add epochs until each stage has this many steps")
    max_steps: PositiveInt | None = Field(None, description="most steps in each stage")
    minutes: PositiveFloat | None = Field(None, description="shorten the stages to fit this time")
    test_rows: int | None = Field(None, ge=0, description="most held-out rows to score at the end")
    seed: int = Field(0, ge=0, lt=2**31, description="for data order and initial weights")
    checkpoint_steps: PositiveInt = Field(10, description="steps between checkpoints")
    report_to: str | None = Field(None, description="trackers, such as tensorboard or wandb")

    def stage(self, number: int) -> StageSettings:
        names = StageSettings.__dataclass_fields__
        return StageSettings(**{name: getattr(self, f"{name}_{number}") for name in names})


def resolve_settings(
    config: str | Path | None = None, *, own_tools: bool = False, **flags: Any
) -> Settings:
    """For `own_tools`, training goes on from the bundled adapter unless another start is named."""
    given = {**(_read_config(config) if config else {}), **flags}
    is_usual = (str(given.get("pipeline", 3)), given.get("method", "lora")) == ("3", "lora")
    if own_tools and is_usual and not given.keys() & {"base_model", "start_from"}:
        given["start_from"] = str(BUNDLED_ADAPTER)
        if not given.keys() & {"dataset_1", "keep_rank"}:
            given.setdefault("strength", _SYNTHETIC_STRENGTH)
    if given.get("start_from") and (start := read_record(Path(given["start_from"]))):
        given.setdefault("base_model", start["settings"]["base_model"])
    recipe = _recipe("configs", given.get("base_model", DEFAULT_BASE))
    recipe |= _recipe("configs/methods", given.get("method", "lora"))
    if given.keys() & {"n_1", "n_2"}:
        recipe.pop("min_steps", None)  # or the recipe would overrule the epochs that were asked for
    try:
        settings = Settings.model_validate({**recipe, **given})
    except ValidationError as error:
        raise UsageError(f"--{_first_fault(error)}") from error
    _refuse_contradictions(settings)
    return settings


def _refuse_contradictions(settings: Settings) -> None:
    if settings.dataset_2 and not settings.dataset_1:
        raise UsageError("--dataset_2 needs --dataset_1")
    if settings.keep_rank and not settings.start_from:
        raise UsageError("--keep_rank needs --start_from")
    if settings.strength != 1 and settings.method == "full":
        raise UsageError("--strength scales an adapter, and --method full trains none")
    if settings.quantization != "none":
        if settings.method == "full":
            raise UsageError(
                "--method full cannot train quantised weights; use --quantization none"
            )
        if processes.shard_weights():
            raise UsageError("FSDP cannot shard quantised weights; use DDP, or --quantization none")
    if settings.method == "grpo":
        if settings.minutes:
            raise UsageError("--method grpo cannot be fitted to --minutes; use --max_steps")
        if processes.count() > 1:
            raise UsageError("--method grpo runs in one process")


def _recipe(folder: str, name: object) -> dict[str, Any]:
    path = resource(folder) / f"{Path(str(name)).name.lower()}.yaml"
    return _read_config(path) if path.is_file() else {}


def _read_config(path: str | Path) -> dict[str, Any]:
    values = read_yaml(path)
    if not isinstance(values, dict):
        raise RtacError(f"{path}: expected lines of `setting: value`")
    values = {str(key).lower(): value for key, value in values.items()}
    try:
        Settings.model_validate(values)
    except ValidationError as error:
        raise RtacError(f"{path}: {_first_fault(error)}") from error
    return values


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "extra_forbidden":
        return f"{fault['loc'][0]} is not a setting; `rtac train --help` lists them"
    return f"{fault['loc'][0]} is {fault['input']!r}: {fault['msg']}"
