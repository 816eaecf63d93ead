# accelerate launch --config_file configs/accelerate/fsdp.yaml --num_processes 4 -m rtac train ...
# The GPUs share the model's weights out, for --method full or a base that one cannot hold.
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
num_machines: 1
num_processes: 2
# rtac's own --precision decides.
mixed_precision: "no"
# rtac shards the model itself, layer by layer, and reads no other option here.
fsdp_config:
  fsdp_version: 2
