# rtac train --base_model deepseek-ai/deepseek-coder-6.7b-instruct
# The published recipe of the 1.3B model, on the larger one.
base_model: deepseek-ai/deepseek-coder-6.7b-instruct
quantization: nf4
gradient_checkpointing: true
pack_tokens: 4096
