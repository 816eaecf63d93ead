"""The checker and the metrics as a reward, for reinforcement learning."""

from collections.abc import Callable
from typing import Any

from rtac.data import example_from_row
from rtac.evaluate import Prediction
from rtac.evaluate.scoring import grade_row
from rtac.prompts import Example
from rtac.tools import Toolset

# The lesser steps towards a right plan count too, so that answers which are all wrong still differ.
_WEIGHTS = {"compiles": 0.1, "f1": 0.2, "argument_f1": 0.3, "exact_match": 0.4}
_ROW_COLUMNS = ("query", "code", "tools", "added_tools")


def plan_reward(answer: str, example: Example, tools: Toolset) -> float:
    """From 0 for what does not compile to 1 for a plan that does what `example.code` does."""
    scores = grade_row(example, Prediction(answer), tools, knows_asking=True).scores
    return round(sum(weight * scores[name] for name, weight in _WEIGHTS.items()), 6)


def reward_function(tools: Toolset) -> Callable[..., list[float]]:
    """For TRL's `reward_funcs`, on a dataset with the columns of rtac's rows beside `prompt`."""

    def plan(completions: list[Any], **columns: Any) -> list[float]:
        rewards = []
        for index, completion in enumerate(completions):
            row = {name: columns[name][index] for name in _ROW_COLUMNS if name in columns}
            text = completion if isinstance(completion, str) else completion[-1]["content"]
            rewards.append(plan_reward(text, example_from_row(row, tools, "the dataset"), tools))
        return rewards

    return plan
