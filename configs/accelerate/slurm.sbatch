#!/bin/bash
# From the checkout, on a file system that all nodes share:
#   sbatch configs/accelerate/slurm.sbatch --base_model codellama/CodeLlama-7b-Instruct-hf
# A job that is requeued, or submitted again, resumes from its last checkpoint.
#SBATCH --job-name=rtac
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=16
#SBATCH --time=04:00:00
#SBATCH --requeue
set -euo pipefail

FIRST_NODE=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | sed -n 1p)
export FIRST_NODE

# In single quotes, so that each node puts in its own number.
srun --kill-on-bad-exit bash -c '.venv/bin/accelerate launch \
  --config_file configs/accelerate/ddp.yaml \
  --num_machines "$SLURM_NNODES" \
  --num_processes "$((SLURM_NNODES * SLURM_GPUS_ON_NODE))" \
  --machine_rank "$SLURM_NODEID" \
  --main_process_ip "$FIRST_NODE" \
  --main_process_port 29500 \
  -m rtac train "$@"' rtac "$@"
