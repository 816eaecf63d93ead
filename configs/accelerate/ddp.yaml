# accelerate launch --config_file configs/accelerate/ddp.yaml --num_processes 4 -m rtac train ...
# Each GPU holds the whole model, and takes a share of every step.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
# rtac's own --precision decides.
mixed_precision: "no"
