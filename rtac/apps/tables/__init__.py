"""Preparing tables: operators are a toolset, and a pipeline of them is a plan."""
