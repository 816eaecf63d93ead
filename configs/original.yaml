# make original DATA=DIR, which starts from the bundled adapter's first round instead
# For the original RTaC data, in which few rows have added tools, and fewer have `if` or `for`.
start_from: rtac/adapter
batch_size: 16
pack_tokens: 1600
dynamic_repeats: 2
n_1: 2
lora_r_1: 16
lora_alpha_1: 32
learning_rate_1: 5.0e-4
n_2: 2
replay: 3
learning_rate_2: 3.0e-4
test_rows: 0
