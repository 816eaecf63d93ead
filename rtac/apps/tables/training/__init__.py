"""Training rows for the table adapter: requests from templates or freely written, and their plans.

Every plan is run, so a row is kept only if its plan works on its tables.
"""

from rtac.apps.tables.training.rows import training_rows
from rtac.apps.tables.training.written import written_rows

__all__ = ["training_rows", "written_rows"]
