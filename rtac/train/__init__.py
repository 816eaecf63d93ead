"""Fine-tuning: settings, shared-prefix packing, the LoRA stages and the folder they leave."""
