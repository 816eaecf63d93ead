"""Training examples from tools alone: sample a well-typed plan, then put it into words.

`reading` works out what each tool does and which tools link. `variants` draws the tool list of a
block of `rows`. For each row, one of the `scenes` has a `caller` build the plan in a `draft` from
`values`, while `wording`, `naming`, `modifiers` and `style` write the request from `lexicon/`.

It reads English names and descriptions, and knows a tool's meaning no better than they tell it.
"""

from rtac.data.synthesize.rows import synthesize

__all__ = ["synthesize"]
