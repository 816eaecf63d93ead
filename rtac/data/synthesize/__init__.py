"""Training examples from tools alone: sample a well-typed plan, then put it into words.

Reading tools: `slots` and `phrases` make an `actions.Action`, and `catalog` links those.
Making a row: a scene (`steps`, `control`, `dialogue`, `refusals`, `seeds`) has a `caller.Caller`
build the plan in a `draft`, with `values`, while `wording` and `style` write the request.

It reads English names and descriptions, and knows a tool's meaning no better than they tell it.
"""

from rtac.data.synthesize.rows import synthesize

__all__ = ["synthesize"]
