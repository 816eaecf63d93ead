"""Token lengths of tool lists, requests and answers."""

from collections import Counter
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.errors import RtacError
from rtac.prompts import Example
from rtac.prompts.form import turns
from rtac.tools import Tool, Toolset
from rtac.tools.render import render_tool

if TYPE_CHECKING:
    from tokenizers import Tokenizer

DEFAULT_TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
PARTS = ("tools", "request", "answer", "total")
_REMEMBERED_TOOLS = 50_000


def load_tokenizer(model: str) -> "Tokenizer":
    """From a model's folder or Hugging Face name, without loading the model or torch."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from tokenizers import Tokenizer

    file = "tokenizer.json"
    try:
        if Path(model).exists():
            return Tokenizer.from_file(str(Path(model) / file))
        cached = try_to_load_from_cache(model, file)
        return Tokenizer.from_file(
            cached if isinstance(cached, str) else hf_hub_download(model, file)
        )
    except Exception as error:  # tokenizers raises the bare class
        cause = str(error).strip().partition("\n")[0]
        raise RtacError(f"cannot load the tokenizer of {model!r}: {cause}") from error


class Lengths:
    """For each part of a row, how many rows have each length. The chat frame is not counted."""

    def __init__(self, tokenizer: "Tokenizer") -> None:
        self.counts: dict[str, Counter[int]] = {part: Counter() for part in PARTS}
        self._tokenizer = tokenizer
        tokenizer.no_truncation()
        tokenizer.no_padding()
        # Each tool is tokenised once. Holding the tool keeps its id from being used again.
        self._tools: dict[int, tuple[Tool, int]] = {}

    def add(self, example: Example, tools: Toolset) -> None:
        if len(self._tools) > _REMEMBERED_TOOLS:
            self._tools.clear()
        request = "\n".join(turn["content"] for turn in turns(example))
        sizes = [sum(map(self._tool_length, tools.values())), *self._lengths(request, example.code)]
        for part, size in zip(PARTS, [*sizes, sum(sizes)], strict=True):
            self.counts[part][size] += 1

    def _tool_length(self, tool: Tool) -> int:
        if id(tool) not in self._tools:
            self._tools[id(tool)] = tool, self._lengths(f"{render_tool(tool)}\n")[0]
        return self._tools[id(tool)][1]

    def _lengths(self, *texts: str) -> list[int]:
        # One text a call: a larger batch would wake a pool of threads for every row.
        encode = self._tokenizer.encode_batch_fast
        return [len(encode([text], add_special_tokens=False)[0]) for text in texts]


def summarise(counts: Counter[int]) -> dict[str, int]:
    lengths = sorted(counts)
    running = list(accumulate(counts[length] for length in lengths))

    def percentile(share: float) -> int:
        pairs = zip(lengths, running, strict=True)
        return next(length for length, rows in pairs if rows >= share * running[-1])

    return {"median": percentile(0.5), "p95": percentile(0.95), "max": lengths[-1]}
