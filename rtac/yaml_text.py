"""The one reader of YAML. It reads scalars as YAML 1.2 and OpenAPI do, and as people mean them."""

import logging
import re
from typing import Any

import yaml

from rtac.errors import RtacError

logger = logging.getLogger(__name__)

MAX_DEPTH = 200
# What aliases may add to a document, in characters.
MAX_ALIAS_GROWTH = 10_000_000

_TAG = "tag:yaml.org,2002:"
_EXPONENT = re.compile(r"[-+]?\d+(?:\.\d*)?[eE][-+]?\d+")
# By their type in YAML 1.1, which reads `no` as false, `010` as 8 and `12:30` as 750.
_MEANT_AS_TEXT = {
    f"{_TAG}bool": re.compile(r"(?i)yes|no|on|off"),
    f"{_TAG}int": re.compile(r"[-+]?0\d.*|.*:.*"),
    f"{_TAG}timestamp": re.compile(r".*"),
    f"{_TAG}value": re.compile(r"="),
}
# Slips that the parser's own message does not name.
_SLIPS = {
    r"^```": "take away the fence around it",
    r"^ *\t": "indent with spaces, not tabs",
    r"(?:^[ -]*|:)\xa0": "replace the no-break space with a plain one",
}


def parse_documents(text: str, place: str) -> list[Any]:
    """The value of each document that is not empty."""
    values = []
    try:
        loader = _Loader(text, place)
        while loader.check_node():
            node = loader.get_node()
            if _expanded_size(node, {}, place) > 2 * len(text) + MAX_ALIAS_GROWTH:
                raise RtacError(f"{place}: its aliases expand past {MAX_ALIAS_GROWTH:,} characters")
            values.append(loader.construct_document(node))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, place) from None
    except (yaml.YAMLError, ValueError, TypeError, LookupError, RecursionError) as error:
        raise RtacError(f"{place}: not valid YAML: {' '.join(str(error).split())}") from None
    return [value for value in values if value is not None]


class _Loader(yaml.CSafeLoader):
    def __init__(self, text: str, place: str) -> None:
        super().__init__(text)
        self._place = place
        self._depth = 0

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        tag: str = super().resolve(kind, value, implicit)
        if tag in _MEANT_AS_TEXT and _MEANT_AS_TEXT[tag].fullmatch(value):
            return f"{_TAG}str"
        is_unquoted = kind is yaml.ScalarNode and implicit[0]
        return f"{_TAG}float" if is_unquoted and _EXPONENT.fullmatch(value) else tag

    # The parser calls these around each node. It is written in C, and would overflow its stack.
    def descend_resolver(self, current_node: Any, current_index: Any) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise RtacError(f"{self._place}: nested more than {MAX_DEPTH} levels deep")

    def ascend_resolver(self) -> None:
        self._depth -= 1


def _expanded_size(node: Any, sizes: dict[int, float], place: str) -> float:
    """The node's size with its aliases written out, which is endless if it holds itself."""
    if isinstance(node, yaml.ScalarNode):
        return len(node.value) + 1
    if id(node) not in sizes:
        sizes[id(node)] = float("inf")
        children = node.value
        if isinstance(node, yaml.MappingNode):
            _warn_of_repeats([key for key, _ in node.value], place)
            children = [each for pair in node.value for each in pair]
        sizes[id(node)] = 1 + sum(_expanded_size(child, sizes, place) for child in children)
    return sizes[id(node)]


def _warn_of_repeats(keys: list[Any], place: str) -> None:
    """Published specs do repeat keys, so this cannot be refused."""
    seen = set()
    for key in keys:
        if isinstance(key, yaml.ScalarNode) and key.value != "<<":
            if key.value in seen:
                line = key.start_mark.line + 1
                logger.warning("%s:%d: %r is given again; this one is used", place, line, key.value)
            seen.add(key.value)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, place: str) -> RtacError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    # The parser often stops a line after the slip.
    start = max(line - 2, 0)
    nearby = "\n".join(text.split("\n")[start:line])
    for pattern, advice in _SLIPS.items():
        if slip := re.search(pattern, nearby, re.MULTILINE):
            line = start + nearby.count("\n", 0, slip.end()) + 1
            return RtacError(f"{place}:{line}: not valid YAML: {advice}")
    problem = error.problem
    if error.context_mark:
        problem = f"{problem}, {error.context} from line {error.context_mark.line + 1}"
    return RtacError(f"{place}:{line}: not valid YAML: {problem}")
