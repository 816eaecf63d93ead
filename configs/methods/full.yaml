# rtac train --method full
# Laid over the base model's recipe, whose learning rates would wreck the weights themselves.
method: full
quantization: none
learning_rate_1: 2.0e-5
learning_rate_2: 2.0e-5
# Each holds 12 bytes for every weight.
checkpoint_steps: 200
