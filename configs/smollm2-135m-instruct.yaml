# python executables/fine_tune.py --pipeline 3
# The recipe of the default base model: about ten minutes on two CPU cores, for 4,000 examples.
base_model: HuggingFaceTB/SmolLM2-135M-Instruct
n_1: 0.8
lora_r_1: 16
lora_alpha_1: 32
lora_dropout_1: 0
learning_rate_1: 2.0e-3
n_2: 1
lora_r_2: 16
lora_alpha_2: 32
lora_dropout_2: 0
learning_rate_2: 1.5e-3
replay: 0.6
# A small dataset needs more than one pass.
min_steps: 40
