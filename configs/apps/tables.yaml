# python scripts/make_table_rows.py
# rtac train --config configs/apps/tables.yaml --tools datasets/generated/tables/tools.json \
#     --start_from rtac/adapter --output_dir outputs/tables
# The table adapter of `rtac prep`: one pass over the rows, on top of the bundled adapter.
base_model: ibm-granite/granite-4.0-350m
dataset_1: datasets/generated/tables/rows.jsonl
n_1: 1
lora_r_1: 8
lora_alpha_1: 16
lora_dropout_1: 0
learning_rate_1: 1.2e-3
batch_size: 12
test_rows: 0
