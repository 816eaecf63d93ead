# rtac train --base_model codellama/CodeLlama-7b-Instruct-hf
# The published recipe: QLoRA. Gradient checkpointing is for cards of 16 GB.
base_model: codellama/CodeLlama-7b-Instruct-hf
quantization: nf4
gradient_checkpointing: true
pack_tokens: 4096
n_1: 5
lora_r_1: 8
lora_alpha_1: 16
lora_dropout_1: 0.1
learning_rate_1: 2.0e-4
n_2: 5
lora_r_2: 8
lora_alpha_2: 16
lora_dropout_2: 0.1
learning_rate_2: 2.0e-4
