# make table-adapter
# The table adapter of `rtac prep`: the bundled adapter's first round, trained further on tables.
start_from: outputs/bundled
keep_rank: true
dataset_1: datasets/generated/tables/rows.jsonl
batch_size: 16
pack_tokens: 2000
n_1: 1
learning_rate_1: 5.0e-4
n_2: 0
test_rows: 0
