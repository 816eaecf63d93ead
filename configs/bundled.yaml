# rtac train --config configs/bundled.yaml --output_dir outputs/bundled
# The bundled adapter's first round, from the checkout's corpus. `make adapter` runs all three rounds.
base_model: ibm-granite/granite-4.0-350m
dataset_1: datasets/corpus/train/first
dataset_2: datasets/corpus/train/second
test: datasets/corpus/test
batch_size: 12
pack_tokens: 1600
n_1: 1
lora_r_1: 16
lora_alpha_1: 32
lora_dropout_1: 0
learning_rate_1: 4.0e-4
n_2: 1
lora_r_2: 12
lora_alpha_2: 32
lora_dropout_2: 0
learning_rate_2: 3.5e-4
replay: 0.6
# The test toolsets are named to keep their requests out. They are scored once a recipe is settled.
test_rows: 0
