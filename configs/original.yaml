# rtac train --config configs/original.yaml --dataset_1 PATH/Pre-Generated --output_dir outputs/original
# For the original RTaC data, where few rows have `if` or `for`: stage 2 goes over them often.
n_1: 2
n_2: 5
replay: 3
learning_rate_2: 1.0e-3
