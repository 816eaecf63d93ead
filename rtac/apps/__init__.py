"""Applications built on the planner, each behind its own extra."""
