"""Which tools a model is shown for a request: all of them, or the best of a long list."""

from collections import OrderedDict
from typing import TYPE_CHECKING

from rtac.tools import Toolset
from rtac.tools.render import render_tools

if TYPE_CHECKING:
    from rtac.tools.retrieval import ToolIndex

# About 3,000 tokens. Past that, a small model reads badly, and every token pays for the list.
MAX_LISTED_CHARACTERS = 12_000
SHORTLIST = 20
_KEPT_INDEXES = 4


class Shortlister:
    """Not for several threads at once."""

    def __init__(self) -> None:
        self._indexes: OrderedDict[str, ToolIndex] = OrderedDict()

    def shown(self, tools: Toolset, request: str) -> Toolset:
        if len(tools) <= SHORTLIST:
            return tools
        key = tools.fingerprint
        if key not in self._indexes:
            if len(render_tools(tools.values())) <= MAX_LISTED_CHARACTERS:
                return tools
            from rtac.tools.retrieval import ToolIndex

            self._indexes[key] = ToolIndex(tools)
            if len(self._indexes) > _KEPT_INDEXES:
                self._indexes.popitem(last=False)
        self._indexes.move_to_end(key)
        return Toolset(tools[name] for name in self._indexes[key].search(request, SHORTLIST))
