# rtac train --base_model ibm-granite/granite-4.0-micro
# LoRA on the 3B Granite 4.0, all attention, for a card of 16 GB. A starting point, not tuned.
base_model: ibm-granite/granite-4.0-micro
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
