# make adapter
# The bundled adapter's second round: the same weights, trained further on new toolsets.
start_from: outputs/bundled
keep_rank: true
dataset_1: datasets/corpus/train/third
test: datasets/corpus/test
batch_size: 12
pack_tokens: 2000
n_1: 1
learning_rate_1: 3.5e-4
n_2: 0
test_rows: 0
