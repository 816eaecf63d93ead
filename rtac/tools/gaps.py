"""What a tool's definition lacks that a model and the checker would have used."""

from rtac.tools.tool import Schema, Tool


def find_gaps(tool: Tool) -> list[str]:
    undescribed = [each.name for each in tool.parameters if not each.description.strip()]
    untyped = [each.name for each in tool.parameters if not _is_typed(each.schema)]
    gaps = []
    if not tool.description.strip():
        gaps.append("no description")
    if undescribed:
        gaps.append(f"no description for {', '.join(undescribed)}")
    if untyped:
        gaps.append(f"no type for {', '.join(untyped)}")
    if not _is_typed(tool.returns):
        gaps.append("no return type")
    return gaps


def _is_typed(schema: Schema) -> bool:
    return bool(schema.keys() & {"type", "enum", "anyOf"})
