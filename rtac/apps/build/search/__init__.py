"""A tree search over typed plans, which knows nothing of tables or planners."""
