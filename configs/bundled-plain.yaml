# make adapter
# The bundled adapter's third round: plainly worded requests, mixed with earlier ones so that both stay.
start_from: outputs/bundled-further
keep_rank: true
# Part of the way between two rounds does better on validation than either end.
strength: 0.65
dataset_1: datasets/corpus/train/fourth
dataset_2: datasets/corpus/train/second
test: datasets/corpus/test
batch_size: 12
pack_tokens: 2400
n_1: 1
learning_rate_1: 3.0e-4
n_2: 0
test_rows: 0
