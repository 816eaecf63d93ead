# make original DATA=DIR
# The second round on the original RTaC data: the same weights, and more of the rare kinds of row.
start_from: outputs/original-first
keep_rank: true
seed: 1
batch_size: 16
pack_tokens: 1600
dynamic_repeats: 3
n_1: 1
learning_rate_1: 3.0e-4
n_2: 2
replay: 2
learning_rate_2: 1.5e-4
test_rows: 0
