"""A Llama or Granite checkpoint as a GGUF file, for llama.cpp."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
from numpy.typing import NDArray

from rtac.errors import RtacError
from rtac.infer.runtimes.checkpoint import Checkpoint, Weights
from rtac.prompts.encoder import Encoder
from rtac.prompts.tokenizer import ChatTokenizer

_TYPES = {
    "q8_0": (gguf.GGMLQuantizationType.Q8_0, gguf.LlamaFileType.MOSTLY_Q8_0),
    "f16": (gguf.GGMLQuantizationType.F16, gguf.LlamaFileType.MOSTLY_F16),
    "f32": (gguf.GGMLQuantizationType.F32, gguf.LlamaFileType.ALL_F32),
}
# llama.cpp knows the ways to split text by name.
_SPLITTERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (
        r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|"
        r" ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+",
        "ByteLevel",
    ): "dbrx",
}
_OTHER_WAY = "export it with --format hf, and give that to llama.cpp's convert_hf_to_gguf.py"


def write_gguf(checkpoint: Checkpoint, path: Path, precision: str) -> None:
    if not checkpoint.is_plain_llama:
        raise RtacError(f"rtac writes GGUF for Llama and Granite models alone; {_OTHER_WAY}")
    is_granite = checkpoint.config["model_type"] != "llama"
    writer = gguf.GGUFWriter(path, "granite" if is_granite else "llama", use_temp_file=True)
    kind, file_type = _TYPES[precision]
    writer.add_file_type(file_type)
    _add_vocabulary(writer, checkpoint)
    _add_sizes(writer, checkpoint, is_granite)
    for name, weight in _tensors(checkpoint):
        fits = weight.ndim == 2 and weight.shape[1] % gguf.GGML_QUANT_SIZES[kind][0] == 0
        stored = kind if fits else gguf.GGMLQuantizationType.F32
        writer.add_tensor(f"{name}.weight", gguf.quantize(weight, stored), raw_dtype=stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_sizes(writer: gguf.GGUFWriter, checkpoint: Checkpoint, is_granite: bool) -> None:
    config = checkpoint.config
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(
        config.get("shared_intermediate_size", config["intermediate_size"])
    )
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(checkpoint.key_heads)
    writer.add_key_length(checkpoint.head_size)
    writer.add_value_length(checkpoint.head_size)
    writer.add_rope_dimension_count(checkpoint.head_size)
    writer.add_rope_freq_base(checkpoint.rope["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    if is_granite:
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _add_vocabulary(writer: gguf.GGUFWriter, checkpoint: Checkpoint) -> None:
    tokenizer = ChatTokenizer.load(checkpoint.tokenizer_folder)
    definition = json.loads(tokenizer.definition)
    splitter = definition["pre_tokenizer"] or {"type": ""}
    steps = splitter.get("pretokenizers", [splitter])
    name = _SPLITTERS.get(tuple(x.get("pattern", {}).get("Regex", x["type"]) for x in steps))
    if name is None or definition["model"].get("ignore_merges"):
        raise RtacError(f"rtac cannot write this model's tokenizer as GGUF; {_OTHER_WAY}")
    types = {
        number: gguf.TokenType.CONTROL if token.special else gguf.TokenType.USER_DEFINED
        for number, token in tokenizer.backend.get_added_tokens_decoder().items()
    }
    numbers = range(checkpoint.config["vocab_size"])
    merges = definition["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(name)
    writer.add_token_list([tokenizer.backend.id_to_token(n) or f"[PAD{n}]" for n in numbers])
    writer.add_token_types([types.get(number, gguf.TokenType.NORMAL) for number in numbers])
    writer.add_token_merges([x if isinstance(x, str) else " ".join(x) for x in merges])
    stop = Encoder(tokenizer).stop_token
    start = tokenizer.special.get("bos_token")
    writer.add_eos_token_id(stop)
    writer.add_bos_token_id(tokenizer.encode(start, as_text=False)[0] if start else stop)
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer.template)


def _tensors(checkpoint: Checkpoint) -> Iterator[tuple[str, NDArray[Any]]]:
    weights, size = Weights(checkpoint), checkpoint.head_size

    def interleaved(weight: NDArray[Any]) -> NDArray[Any]:
        """llama.cpp rotates neighbouring pairs, where transformers rotates a head's two halves."""
        return (
            weight.reshape(-1, 2, size // 2, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        )

    yield "token_embd", weights.merged("model.embed_tokens")
    yield "output_norm", weights.merged("model.norm")
    if not checkpoint.config.get("tie_word_embeddings"):
        yield "output", weights.merged("lm_head")
    for number in range(checkpoint.config["num_hidden_layers"]):
        layer = weights.layer(number)
        layer = layer._replace(attn_q=interleaved(layer.attn_q), attn_k=interleaved(layer.attn_k))
        yield from ((f"blk.{number}.{name}", weight) for name, weight in layer._asdict().items())
