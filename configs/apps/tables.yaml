# python scripts/make_table_adapter.py
# The table adapter of `rtac prep`: one pass over made-up rows, on top of the bundled adapter.
base_model: ibm-granite/granite-4.0-350m
start_from: rtac/adapter
dataset_1: datasets/generated/tables/rows.jsonl
n_1: 1
lora_r_1: 6
lora_alpha_1: 16
lora_dropout_1: 0
learning_rate_1: 1.2e-3
batch_size: 16
checkpoint_steps: 4
test_rows: 0
