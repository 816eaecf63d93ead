"""The stages of training, from examples to a model folder."""

import gc
import logging
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from transformers import PrinterCallback

from rtac.files import write_json
from rtac.prompts import PromptForm
from rtac.prompts.chat_format import fit_chat_format
from rtac.prompts.encoder import Encoder
from rtac.records import library_versions
from rtac.tools import Toolset
from rtac.train import base, footprint, parallel, processes, trackers, weights
from rtac.train.checkpoints import Resumable, trainable_weights
from rtac.train.folder import LOGS
from rtac.train.loss import accumulate_loss, packs_for, prepare_for_packs
from rtac.train.memory import tune_memory
from rtac.train.progress import History, Progress, plot_losses
from rtac.train.run import Run
from rtac.train.schedule import RowMaker, Schedule, Step, check_lengths, make_schedules
from rtac.train.settings import Settings
from rtac.train.spool import Stage
from rtac.train.trainer import PackedTrainer

logger = logging.getLogger(__name__)

_LIBRARIES = ("torch", "transformers", "trl", "peft", "accelerate", "datasets")
# Enough to know the size of a stage's average step.
_SIZED_STEPS = 500


def train_stages(
    run: Run,
    stages: Sequence[Stage],
    tools: Toolset,
    settings: Settings,
    reward: Callable[..., list[float]] | None = None,
) -> None:
    """With a `reward`, by GRPO on the one stage."""
    tune_memory()
    with footprint.naming_remedies(settings):
        training = _Training(run, stages, tools, settings)
        if reward:
            training.learn_from_reward(reward)
        else:
            training.learn_from_answers()
        training.publish()
    # Scoring loads the model anew.
    del training
    gc.collect()
    torch.cuda.empty_cache()


class _Training:
    def __init__(self, run: Run, stages: Sequence[Stage], tools: Toolset, settings: Settings):
        """Finds all that could be wrong before it loads the weights, which takes longest."""
        self._run, self._stages, self._settings = run, stages, settings
        self._histories: list[History] = []
        self._summaries: list[dict[str, Any]] = []
        trackers.tracker_names(settings.report_to)
        config = base.load_config(settings.base_model)
        self._tokenizer = base.load_tokenizer(settings.base_model)
        fit_chat_format(self._tokenizer)
        form = PromptForm(settings.pipeline, memorised=tools)
        self._make_row = RowMaker(
            Encoder(self._tokenizer), form, tools, base.context_length(config)
        )
        check_lengths(stages, self._make_row)
        footprint.check_memory(footprint.Shape.of(config), settings, self._make_row.longest)
        self._model = weights.load_start(settings)
        dtype = base.compute_dtype(self._model)
        logger.info("computing in %s on the %s", dtype, base.best_device().upper())

    def learn_from_answers(self) -> None:
        run, settings = self._run, self._settings
        if obstacle := base.obstacle_to_sharing(self._model.config):
            logger.warning(
                "this model cannot share the tool list between examples, since %s; "
                "each is computed whole, which is slower",
                obstacle,
            )
        schedules = make_schedules(self._stages, settings, self._make_row)
        for number, schedule in enumerate(schedules, 1):
            self._begin_stage(number)
            prepare_for_packs(self._model)
            if number == 1 and processes.shard_weights():
                parallel.shard(self._model)
            folder = run.work / f"stage-{number}"
            if "share_of_steps" not in run.record:
                share = _affordable_share(self._model, schedules, settings)
                run.note(minutes=settings.minutes, share_of_steps=share)
            schedule.shorten(run.record["share_of_steps"])
            trainer = PackedTrainer(
                self._model, self._tokenizer, schedule, folder, settings, number
            )
            self._train(trainer, number, schedule.examples)

    def learn_from_reward(self, reward: Callable[..., list[float]]) -> None:
        from rtac.train.grpo import RewardTrainer

        self._begin_stage(1)
        self._run.note(minutes=None, share_of_steps=1.0)
        (stage,), folder = self._stages, self._run.work / "stage-1"
        trainer = RewardTrainer(
            self._model,
            self._tokenizer,
            stage.train,
            self._make_row,
            reward,
            folder,
            self._settings,
        )
        self._train(trainer, 1, trainer.args.max_steps * trainer.args.gradient_accumulation_steps)

    def publish(self) -> None:
        trained = trainable_weights(self._model)  # all processes gather these together
        processes.wait_for_all()
        if not processes.is_first():
            return
        self._run.note(
            stages=self._summaries,
            dtype=str(base.compute_dtype(self._model)),
            processes=processes.count(),
            versions=library_versions(*_LIBRARIES),
        )
        with self._run.publishing() as files:
            self._save(trained, files)
            write_json(files / "losses.json", self._histories)
            plot_losses(self._histories, files / "loss.png")

    def _begin_stage(self, number: int) -> None:
        torch.manual_seed(self._settings.seed + number)
        if self._settings.method != "full" and not self._settings.keep_rank:
            self._model = weights.add_stage(self._model, number, self._settings.stage(number))

    def _train(self, trainer: Resumable, number: int, examples: int) -> None:
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(Progress(number))
        trackers.keep_logs(trainer, self._run.folder / LOGS, number)
        trainer.train_or_resume()
        trainer.optimizer.state.clear()  # the next stage needs the room
        history = trainer.state.log_history
        validation = [entry["eval_loss"] for entry in history if "eval_loss" in entry]
        self._histories.append(history)
        self._summaries.append(
            {
                "steps": trainer.args.max_steps,
                "examples_seen": examples,
                "validation_loss": validation[-1] if validation else None,
            }
        )

    def _save(self, trained: dict[str, torch.Tensor], files: Path) -> None:
        if self._settings.method == "full":
            weights.save_whole_model(self._model, trained, files)
        else:
            weights.save_as_one_adapter(self._model, files, self._settings)
        self._tokenizer.save_pretrained(files)


def _affordable_share(model: Any, schedules: list[Schedule], settings: Settings) -> float:
    """How much of each stage fits in `minutes`, going by a timed step on this machine."""
    if settings.minutes is None:
        return 1.0

    def tokens(step: Step) -> int:
        return sum(pack.total_tokens for pack in packs_for(model, step, settings.pack_tokens))

    total = sum(
        len(schedule.train) * fmean(map(tokens, islice(schedule.train, _SIZED_STEPS)))
        for schedule in schedules
    )
    if settings.gradient_checkpointing:
        model.train().activation_checkpointing_enable({"use_reentrant": False})
    first = schedules[0].train[0]
    for _ in ("warm up", "measure"):
        start = time.perf_counter()
        accumulate_loss(model, first, settings.pack_tokens)
        seconds = time.perf_counter() - start
    model.zero_grad()
    minutes = parallel.mean(seconds) / 60 * total / tokens(first)
    if minutes > settings.minutes:
        logger.info("all steps would take %.1f min here; fitting them to --minutes", minutes)
    return min(1.0, settings.minutes / minutes)
