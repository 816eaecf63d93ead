"""Literal values that look real, each with the words that a request gives it in."""
