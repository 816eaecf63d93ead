"""Tuning a planner's training recipe: its data mix, rank and learning rate."""
