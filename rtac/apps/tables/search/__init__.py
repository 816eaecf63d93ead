"""Finding a pipeline from the first rows of its result, with no model.

The search is best-first. Each kind of move is proposed only where the example's cells call for it,
and costs more the less likely it is to be meant; the cheapest pipeline that gives the example wins.
"""

from rtac.apps.tables.search.best_first import DEFAULT_SECONDS, search

__all__ = ["DEFAULT_SECONDS", "search"]
