# rtac train --method grpo --start_from outputs/p3 --output_dir outputs/grpo
# Laid over the base model's recipe. Start from a trained model: where all its answers to a request
# earn the same reward, nothing is learnt.
method: grpo
batch_size: 4
generations: 8
n_1: 0.2
lora_dropout_1: 0
learning_rate_1: 2.0e-5
