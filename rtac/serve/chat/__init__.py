"""OpenAI's chat API over a planner. The server keeps nothing between requests.

A plan travels in the id of its first tool call. Each request compiles it again, replays the results
so far, and hands out the calls that are then ready.
"""
