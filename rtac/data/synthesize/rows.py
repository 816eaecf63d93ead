"""Rows, in blocks that share a tool list."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from hashlib import blake2b
from itertools import islice

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Chance, Part, Unusable
from rtac.data.synthesize.scenes import (
    chains,
    conditions,
    dialogue,
    links,
    loops,
    parallel,
    refusals,
    singles,
)
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.scenes.seeds import Seeds
from rtac.data.synthesize.style import finish
from rtac.data.synthesize.variants import Listing, listings
from rtac.errors import RtacError
from rtac.prompts import Example
from rtac.tools import Tool, Toolset

Scene = Callable[[Caller], Request]
Family = Mapping[Scene, float]

BLOCK_ROWS = 32
CONTROL_FLOW = 0.14
_MAX_CALLS = 6
_TRIES = 30
# A family that has failed this often in a row is one that the tools do not allow.
_MISSES = 2
_IDLE_CONTEXT = 0.08

_SINGLE: Family = {
    singles.single: 30,
    singles.introduced: 3,
    singles.narrowed: 1.5,
    singles.one_field: 3,
}
_CONTROL: Family = {
    conditions.condition: 12,
    loops.implied_loop: 14,
    loops.list_then_loop: 3,
    loops.long_loop: 5,
    loops.loop_times: 0.2,
}
# A family keeps its share of the rows, however many of its draws lead nowhere.
_STRAIGHT: list[tuple[Family, float]] = [
    (_SINGLE, 36),
    ({links.linked: 1}, 24),
    ({chains.chain: 1}, 7),
    (
        {
            parallel.repeated: 5,
            parallel.twice: 2,
            parallel.side_by_side: 2,
            parallel.on_one_thing: 2,
        },
        11,
    ),
    ({dialogue.missing_value: 6, dialogue.supplied_value: 1}, 7),
    ({dialogue.follow_up: 1, dialogue.correction: 1, dialogue.after_result: 2}, 5),
]
_REFUSALS, _REFUSALS_AFTER_REMOVAL = 9, 16


def synthesize(
    tools: Toolset,
    count: int,
    seed: int = 0,
    *,
    part: Part = "train",
    seeds: Iterable[Example] = (),
    control_flow: float = CONTROL_FLOW,
    vary_tools: bool = True,
    focus: Collection[str] = (),
    unlisted: Iterable[Tool] = (),
) -> Iterator[Example]:
    """`count` requests with their plans. The same arguments give the same rows.

    The test part uses sentence frames and values that the train part never does, and no `seeds`.
    `control_flow` is the share of plans with `if` or `for`. On the unvaried list, each plan calls
    a tool named in `focus`, if any is. Requests for `unlisted` tools are among those refused.
    """
    if not tools:
        raise RtacError("there are no tools to make examples for")
    chance = Chance(seed, part)
    templates = Seeds(seeds if part == "train" else (), tools)
    maker = _Maker(chance, control_flow, templates, templates.share(count))
    blocks = listings(tools, chance, vary_tools, focus, unlisted)
    return islice((row for listing in blocks for row in maker.block(listing)), count)


class _Maker:
    def __init__(self, chance: Chance, control_flow: float, seeds: Seeds, seeded: float) -> None:
        self._chance = chance
        self._control_flow = control_flow
        self._seeds = seeds
        self._seeded = seeded
        self._seen: set[bytes] = set()
        self._misses: Counter[tuple[Listing, Scene]] = Counter()

    def block(self, listing: Listing) -> Iterator[Example]:
        refusal: Family = {
            refusals.off_topic: 2,
            refusals.near_miss: 4,
            partial(refusals.needs_tool, absent=listing.unlisted): 3,
            partial(refusals.needs_tool, absent=listing.removed): 20 * bool(listing.removed),
        }
        refused = _REFUSALS_AFTER_REMOVAL if listing.removed else _REFUSALS
        families, weights = zip(*_STRAIGHT, (refusal, refused), strict=True)
        for _ in range(BLOCK_ROWS):
            if self._chance.maybe(self._control_flow):
                family = _CONTROL
            elif self._chance.maybe(self._seeded):
                family = {self._seeds.request: 1}
            else:
                family = self._chance.choices(families, weights)[0]
            yield self._row(listing, family, refusal)

    def _row(self, listing: Listing, family: Family, refusal: Family) -> Example:
        """A new row of that family, or of a simpler one, or at last a repeat."""
        repeat = None
        for scenes in (family, _SINGLE, refusal):
            key = listing, next(iter(scenes))
            is_given_up = self._misses[key] >= _MISSES and scenes not in (_SINGLE, refusal)
            for _ in range(0 if is_given_up else _TRIES):
                try:
                    row = self._draw(listing, self._chance.weighted(scenes))
                except Unusable:
                    continue
                self._misses[key] = 0
                if self._is_new(row):
                    return row
                repeat = repeat or row
            if repeat:
                return repeat
            self._misses[key] += 1
        raise RtacError("no request could be made: check the constraints on the tools' parameters")

    def _draw(self, listing: Listing, scene: Scene) -> Example:
        chance, catalog = self._chance, listing.catalog
        caller = Caller(catalog, chance)
        request = scene(caller)
        called = caller.draft.called
        is_off_focus = called and catalog.focus and set(called).isdisjoint(catalog.focus)
        if is_off_focus or len(called) > _MAX_CALLS:
            raise Unusable
        calendar, context = caller.values.calendar, request.context
        if context is None:
            is_dated = calendar.is_needed or chance.maybe(_IDLE_CONTEXT)
            context = calendar.context() if is_dated else ""
        query = finish(request.text, chance, not request.messages, request.is_open_ended)
        return Example(query, caller.draft.code(), listing.tools, request.messages, context)

    def _is_new(self, row: Example) -> bool:
        turns = " ".join([*(message["content"] for message in row.messages), row.query])
        key = blake2b(turns.lower().rstrip(".?!").encode(errors="replace"), digest_size=8).digest()
        before = len(self._seen)
        self._seen.add(key)
        return len(self._seen) > before
