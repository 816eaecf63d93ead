"""Toolsets put together at random from odd names and schemas."""

from random import Random

import pytest

from rtac.data.synthesize import synthesize
from rtac.plan import compile_plan
from rtac.tools import Toolset

WORDS = """get list add to of by set find current user users id ids order orders name is has similar
type delete me rank prioritize objects object 7 é off from sprint work items ask count""".split()  # noqa: SIM905
PARAMETERS = """id ids user_id order_ids name query type limit date start_time from to text _ X-Id
objects owned_by a.name issue.state email amount is_open include_x city class items
sprint""".split()  # noqa: SIM905
DESCRIPTIONS = [
    "", "Returns the ID of the order.", "Checks whether a user is {0}.", "Gets", "Lists the",
    "The ID of", "IDs", "e.g. 'a', 'b'", "Adds the given order to a user", "获取订单", "Turn off",
]  # fmt: skip
SCHEMAS = [
    {}, {"type": "string"}, {"type": "string"}, {"type": "boolean"}, {"type": "object"},
    {"type": "integer"}, {"type": "integer", "minimum": 500, "maximum": 502}, {"type": "null"},
    {"type": "number", "exclusiveMinimum": 0, "maximum": 0.05}, {"enum": ["a b", "A_B", 3, None]},
    {"enum": ["issue", "order"]}, {"enum": [True]}, {"type": "string", "maxLength": 4},
    {"type": "string", "pattern": "^[^a-z]{3}\\d$"}, {"type": "string", "format": "date-time"},
    {"anyOf": [{"type": "integer"}, {"type": "string"}]}, {"default": 3},
]  # fmt: skip


def schema(random, depth=0):
    described = {"description": random.choice(DESCRIPTIONS)}
    shape = random.random()
    if depth > 1 or shape < 0.6:
        return random.choice(SCHEMAS) | described
    if shape < 0.85:
        bounds = random.choice([{}, {}, {"minItems": 2}, {"maxItems": 1}])
        return {"type": "array", "items": schema(random, depth + 1)} | bounds | described
    return fields(random, depth + 1) | described


def fields(random, depth=0):
    names = random.sample(PARAMETERS, random.randint(0, 3))
    properties = {name: schema(random, depth) for name in names}
    required = [name for name in names if random.random() < 0.6]
    return {"type": "object", "properties": properties, "required": required}


def toolset(random):
    joints = random.choices(["_", "_", ".", "-"], k=random.randint(1, 10))
    names = [joint.join(random.sample(WORDS, random.randint(1, 4))) for joint in joints]
    return Toolset.from_schemas(
        {
            "name": name,
            "description": random.choice(DESCRIPTIONS),
            "parameters": fields(random),
            "returns": schema(random),
        }
        for name in dict.fromkeys(names)
    )


@pytest.mark.parametrize("seed", range(15))
def test_every_plan_compiles_with_no_repair(seed):
    tools = toolset(Random(seed))
    for row in synthesize(tools, 96, seed):
        plan = compile_plan(row.code, row.toolset(tools))
        assert (plan.code, plan.repairs) == (row.code, ())
