"""Training rows for the table adapter: made-up tables, requests from templates, and their plans.

Every plan is run, so a row is kept only if its plan works on its tables.
"""

from rtac.apps.tables.training.rows import training_rows

__all__ = ["training_rows"]
