# rtac train --tools FILE
# Going on from the bundled adapter, which has the language already: a light touch is enough.
base_model: ibm-granite/granite-4.0-350m
count: 1500
batch_size: 16
n_1: 1
lora_r_1: 8
lora_alpha_1: 16
lora_dropout_1: 0
learning_rate_1: 3.0e-4
n_2: 1
lora_r_2: 8
lora_alpha_2: 16
lora_dropout_2: 0
learning_rate_2: 2.0e-4
replay: 0.6
min_steps: 20
