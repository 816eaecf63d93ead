# rtac train --config configs/original.yaml --dataset_1 DIR/Pre-Generated --output_dir outputs/first
# docs/results.md has the whole recipe.
# For the original RTaC data, in which few rows have added tools, and fewer have `if` or `for`.
batch_size: 16
dynamic_repeats: 4
n_1: 2
learning_rate_1: 1.5e-3
n_2: 5
replay: 3
learning_rate_2: 5.0e-4
