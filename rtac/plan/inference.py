"""The type of each value, from what the tools declare, and the faults in reading its parts."""

from rtac.plan.calculator import FUNCTIONS
from rtac.plan.faults import brief
from rtac.plan.names import suggest
from rtac.plan.schemas import alternatives, either, field_of, items_of, kinds, type_name
from rtac.plan.source import Source
from rtac.plan.tree import (
    Comparison,
    Expression,
    FString,
    Function,
    Index,
    LoopItem,
    Operation,
    Placeholder,
    Position,
    Result,
    Slice,
    Value,
    Variable,
)
from rtac.tools import Schema
from rtac.tools.render import render_type


class Types:
    """What is known at a point in a plan. The checker fills it in as it walks the steps."""

    def __init__(self, source: Source) -> None:
        self.blocks: list[list[Schema]] = []
        self.loops: list[Schema] = []
        self.variables: dict[int, Schema] = {}
        self._source = source

    def of(self, value: Value) -> Schema:
        match value:
            case Result():
                return self.blocks[value.depth][value.index]
            case LoopItem():
                return self.loops[value.loop]
            case Variable():
                return self.variables.get(value.number, {})
            case Expression():
                return self._of_expression(value)
            case list():
                items = [_shallow(self.of(item), {"array"}) for item in value]
                return {"type": "array", "items": either(items)}
            case dict():
                fields = {
                    key: _shallow(self.of(v), {"array", "object"}) for key, v in value.items()
                }
                return {"type": "object", "properties": fields}
        return {"type": type_name(value)}

    def item_of(self, items: Value, at: Position) -> Schema:
        """The type of a loop's item."""
        whole = self.of(items)
        options = [o for o in alternatives(whole) if o.get("type") in (None, "array", "object")]
        if not options:
            message = f"for needs a list, not {render_type(whole)}"
            self._source.fault("wrong type", message, "use the value without a loop", at)
        return either(items_of(option) for option in options)

    def _of_expression(self, node: Expression) -> Schema:
        match node:
            case Index():
                return self._of_index(node)
            case Slice():
                return self._of_slice(node)
            case Operation():
                return _of_operation(node.operator, [self.of(item) for item in node.operands])
            case Function():
                return _of_function(node.name, [self.of(item) for item in node.operands])
            case Comparison():
                self.of(list(node.operands))
                return {"type": "boolean"}
            case FString():
                self.of([part.value for part in node.parts if isinstance(part, Placeholder)])
                return {"type": "string"}
        return {}

    def _of_index(self, node: Index) -> Schema:
        whole, key_kinds = self.of(node.target), kinds(self.of(node.key))
        options = alternatives(whole)
        parts = [_part(option, node.key, key_kinds) for option in options]
        if any(part is not None for part in parts):
            return either(part for part in parts if part is not None)
        fields = [name for option in options for name in option.get("properties", ())]
        if fields and isinstance(node.key, str):
            message = f"the result has no field {brief(node.key)}"
            self._source.fault(
                "unknown field", message, suggest(node.key, fields, "fields"), node.at
            )
        else:
            what = f"the field {brief(node.key)}" if isinstance(node.key, str) else "that item"
            suggestion = "pick an item by number" if "array" in kinds(whole) else "use it whole"
            message = f"cannot read {what} from {render_type(whole)}"
            self._source.fault("wrong type", message, suggestion, node.at)
        return {}

    def _of_slice(self, node: Slice) -> Schema:
        whole = self.of(node.target)
        self.of(list(node.bounds))
        parts = [
            {"type": option["type"], "items": items_of(option)} if "type" in option else {}
            for option in alternatives(whole)
            if option.get("type") in (None, "array", "string")
        ]
        if not parts:
            message = f"cannot slice {render_type(whole)}"
            self._source.fault("wrong type", message, "use it whole", node.at)
        return either(parts)


def _part(whole: Schema, key: Value, key_kinds: set[str | None]) -> Schema | None:
    """None if a value of this type has no such part."""
    match whole.get("type"):
        case None:
            return {}
        case "object" if isinstance(key, str):
            return field_of(whole, key)
        case "object" if key_kinds & {None, "string"} or not whole.get("properties"):
            return {}
        case "array" | "string" as kind if key_kinds & {None, "integer", "boolean"}:
            return items_of(whole) if kind == "array" else {"type": "string"}
    return None


def _of_operation(operator: str, operands: list[Schema]) -> Schema:
    if operator == "not":
        return {"type": "boolean"}
    if operator in ("and", "or"):
        return either(operands)
    found = set().union(*map(kinds, operands))
    if found <= {"integer", "number"} and operator != "**":
        return {"type": "number" if operator == "/" or "number" in found else "integer"}
    if operator == "+" and found == {"array"}:
        return {"type": "array", "items": either(map(items_of, operands))}
    return {"type": "string"} if operator == "+" and found == {"string"} else {}


def _of_function(name: str, operands: list[Schema]) -> Schema:
    if name == "range":
        return {"type": "array", "items": {"type": "integer"}}
    if name in ("list", "sorted"):
        return {"type": "array", "items": items_of(operands[0])}
    if name in ("min", "max"):
        return either(operands) if len(operands) > 1 else items_of(operands[0])
    return {"type": FUNCTIONS[name].returns} if FUNCTIONS[name].returns else {}


def _shallow(schema: Schema, containers: set[str]) -> Schema:
    """Forgets what the containers hold, since `x = [x, x]` would grow a type without end."""
    return either(
        {"type": option["type"]} if option.get("type") in containers else option
        for option in alternatives(schema)
    )
