# rtac train --base_model Qwen/Qwen2.5-Coder-7B-Instruct
# QLoRA for a card of 16 GB. A starting point, not tuned.
base_model: Qwen/Qwen2.5-Coder-7B-Instruct
quantization: nf4
gradient_checkpointing: true
pack_tokens: 4096
n_1: 2
lora_r_1: 16
lora_alpha_1: 32
lora_dropout_1: 0
n_2: 2
lora_r_2: 16
lora_alpha_2: 32
lora_dropout_2: 0
