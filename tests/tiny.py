"""Small random models of real architectures, with the real tokenizer."""

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from rtac.train.quantization import import_without_remote_code

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"

_PARTICULARS = {
    "granite": {"logits_scaling": 4.0, "attention_multiplier": 0.3, "residual_multiplier": 0.5},
    "granitemoehybrid": {
        "layer_types": ["attention", "attention"],
        "num_local_experts": 0,
        "shared_intermediate_size": 48,
        "position_embedding_type": "rope",
        "logits_scaling": 4.0,
        "mamba_n_heads": 4,
    },
    "qwen3": {"head_dim": 16},
}


def tiny_model(architecture="llama", vocab_size=49152, **changes):
    import_without_remote_code()
    torch.manual_seed(0)
    sizes = {
        "vocab_size": vocab_size,
        "hidden_size": 32,
        "intermediate_size": 48,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 4096,
        "initializer_range": 0.2,
    }
    config = AutoConfig.for_model(
        architecture, **{**sizes, **_PARTICULARS.get(architecture, {}), **changes}
    )
    return AutoModelForCausalLM.from_config(config)


def save_tiny_base(folder, architecture="llama", **changes):
    from rtac.train.base import load_tokenizer

    tiny_model(architecture, **changes).save_pretrained(folder)
    load_tokenizer(BASE).save_pretrained(folder)
    return str(folder)
