"""Tool lists that differ from the user's, so that a model has to read the list it is given."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.actions import Action, read_action, read_actions
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.words import ANYTHING, LEXICON, USER, lexicon, split_name
from rtac.tools import Parameter, Tool, Toolset

MAX_LISTED = 30
_SUBSET = (8, 16)
_VARIED_SHARE = 0.2
# Of the varied lists.
_DISTRACTED_SHARE = 0.6
_RENAMED_SHARE = 0.55


@dataclass(frozen=True, eq=False)
class Listing:
    """The tools that one block of rows shares."""

    catalog: Catalog
    tools: Toolset | None  # None for the user's own list, unchanged
    # Tools that are not listed. A request for one of them has to be refused.
    unlisted: tuple[Action, ...]
    removed: tuple[Action, ...] = ()


@cache
def distractors() -> tuple[Action, ...]:
    return tuple(map(read_action, Toolset.load(LEXICON / "distractors.yaml").values()))


def listings(
    tools: Toolset, chance: Chance, vary: bool, focus: Collection[str], unlisted: Iterable[Tool]
) -> Iterator[Listing]:
    """One listing for each block, without end."""
    actions = read_actions(tools.values())
    others = tuple(map(read_action, unlisted)) or distractors()
    if vary and len(actions) > MAX_LISTED:
        for subset in _subsets(actions, chance):
            is_varied = chance.maybe(_VARIED_SHARE)
            yield _varied(subset, chance, others) if is_varied else _listing(subset, others)
    plain = replace(_listing(actions, others, focus=focus), tools=None)
    owed = 0.0
    while True:
        # Counted out, not drawn, so that a short file has its share too.
        owed += _VARIED_SHARE * vary
        yield _varied(actions, chance, others) if owed >= 1 else plain
        owed %= 1


def _listing(
    actions: list[Action],
    others: Iterable[Action],
    removed: Iterable[Action] = (),
    renamed: dict[str, Tool] | None = None,
    focus: Collection[str] = (),
) -> Listing:
    catalog = Catalog(actions, renamed or {}, focus)

    def beyond(candidates: Iterable[Action]) -> tuple[Action, ...]:
        return tuple(action for action in candidates if not catalog.has_equivalent(action))

    return Listing(catalog, Toolset(map(catalog.shown, actions)), beyond(others), beyond(removed))


def _subsets(actions: list[Action], chance: Chance) -> Iterator[list[Action]]:
    """Walks through all the tools, each time with some that they can be chained with."""
    about: dict[str, list[Action]] = defaultdict(list)
    for action in actions:
        for entity in _entities(action):
            about[entity].append(action)
    gives_user = [action for action in actions if action.result.entity in (USER, ANYTHING)]
    roles = {action.role: action for action in reversed(gives_user)}
    helpers = [roles[role] for role in ("self", "finder") if role in roles]
    queue = cycle(chance.sample(actions, len(actions)))
    while True:
        size = chance.randint(*_SUBSET)
        chosen = dict.fromkeys(helpers)
        while len(chosen) < size:
            chosen[action := next(queue)] = None
            for entity in _entities(action)[:3]:
                near = chance.sample(about[entity], min(len(about[entity]), 6))
                near.sort(key=lambda other: other.role not in ("finder", "current", "lister"))
                chosen |= dict.fromkeys(near[:2])
        yield _distinct(list(chosen))


def _entities(action: Action) -> list[str]:
    given = [action.result.entity] if action.result.identifies else []
    return list(dict.fromkeys(given + [slot.entity for slot in action.slots if slot.is_thing]))


def _distinct(actions: list[Action]) -> list[Action]:
    """Without tools whose names say the same, since a request could mean either."""
    meanings = {("get" if a.fetches else a.verb, a.vocabulary): a for a in reversed(actions)}
    return [action for action in actions if action in meanings.values()]


def _varied(actions: list[Action], chance: Chance, others: tuple[Action, ...]) -> Listing:
    kept, removed = list(actions), []
    if len(kept) > 2 and chance.maybe(0.45):
        removed = [kept.pop(chance.randrange(len(kept))) for _ in range(1 + (len(kept) > 6))]
    if chance.maybe(0.5):
        kept = [_changed(action, chance) if chance.maybe(0.5) else action for action in kept]
    if chance.maybe(_DISTRACTED_SHARE):
        own = Catalog(actions)
        strangers = [
            action
            for action in chance.sample(distractors(), chance.randint(1, 4))
            if not own.has_equivalent(action) and action.vocabulary.isdisjoint(own.nouns)
        ]
        taken = {action.tool.name for action in actions}
        kept += [action for action in strangers if action.tool.name not in taken]
    chance.shuffle(kept)
    renames = chance.maybe(_RENAMED_SHARE)
    renamed = _renamed([action.tool for action in kept], chance) if renames else {}
    return _listing(kept, others, removed, renamed)


def _changed(action: Action, chance: Chance) -> Action:
    """The tool with an optional parameter fewer, respelt values, or another order."""
    parameters = list(action.tool.parameters)
    optional = [p for p in parameters if not p.required]
    spare = [p for p in optional if not action.type_slot or p.name != action.type_slot.name]
    if spare and chance.maybe(0.6):
        parameters.remove(chance.choice(spare))
    parameters = [_respelt(p) if chance.maybe(0.3) else p for p in parameters]
    if chance.maybe(0.4):
        chance.shuffle(parameters)
    return read_action(replace(action.tool, parameters=tuple(parameters)), action.habits)


def _respelt(parameter: Parameter) -> Parameter:
    """Allowed values in the other letter case, which only the list can tell."""
    schema = parameter.schema
    item = schema.get("items", schema)
    allowed = item.get("enum", [None])
    if "default" in schema or not all(isinstance(value, str) for value in allowed):
        return parameter
    respelt = [value.lower() if value.isupper() else value.upper() for value in allowed]
    if len(set(respelt)) < len(allowed):
        return parameter
    item = item | {"enum": respelt}
    return replace(parameter, schema=schema | {"items": item} if "items" in schema else item)


def _renamed(tools: list[Tool], chance: Chance) -> dict[str, Tool]:
    """Most of the tools under new names, all in one style."""
    style = chance.choice(("snake", "camel", "dotted"))
    taken = {"".join(split_name(tool.name)) for tool in tools}
    renamed = {}
    for tool in tools:
        own = split_name(tool.name)
        words = _reworded(own, chance)
        if not own or not "".join(own).isascii() or chance.maybe(0.2):
            continue
        if words != own and "".join(words) in taken:
            continue
        taken.add("".join(words))
        parameters = _renamed_parameters(tool.parameters, style, chance)
        name = "api." * (style == "dotted") + _join(words, style)
        renamed[tool.name] = replace(tool, name=name, parameters=parameters, aliases=())
    shown = {renamed.get(tool.name, tool).name for tool in tools}
    return renamed if len(shown) == len(tools) else {}


def _renamed_parameters(
    parameters: tuple[Parameter, ...], style: str, chance: Chance
) -> tuple[Parameter, ...]:
    names = [_join(_reworded(split_name(p.name), chance), style) for p in parameters]
    if len(set(names)) < len(names) or not all(map(str.isidentifier, names)):
        return parameters
    return tuple(replace(p, name=n, aliases=()) for p, n in zip(parameters, names, strict=True))


def _reworded(words: list[str], chance: Chance) -> list[str]:
    table = lexicon("synonyms")["names"]
    return [
        chance.choice(table[word]) if word in table and chance.maybe(0.6) else word
        for word in words
    ]


def _join(words: list[str], style: str) -> str:
    if style == "camel":
        return "".join(words[:1] + [word.title() for word in words[1:]])
    return "_".join(words)
