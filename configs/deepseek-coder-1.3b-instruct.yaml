# rtac train --base_model deepseek-ai/deepseek-coder-1.3b-instruct
# The published recipe: QLoRA, with the default epochs, ranks and rates.
base_model: deepseek-ai/deepseek-coder-1.3b-instruct
quantization: nf4
gradient_checkpointing: true
pack_tokens: 4096
