"""The bundled toolsets: `devrev` and `devrev-extra`, over one small work tracker.

Trained models have learnt this wording; a change to it calls for training them again.
"""

from functools import partial
from typing import Any

from rtac.tools.tool import Parameter, Schema, Tool

_STR: Schema = {"type": "string"}
_BOOL: Schema = {"type": "boolean"}
_LIST: Schema = {"type": "array"}
_STRS: Schema = {"type": "array", "items": _STR}


def _call(tool: str, /, **arguments: Any) -> Any:
    from rtac.tools.devrev.tracker import call

    return call(tool, arguments)


def _tool(
    name: str,
    description: str,
    *parameters: Parameter,
    returns: tuple[Schema, str] | None,
    read_only: bool = True,
) -> Tool:
    result = {**returns[0], "description": returns[1]} if returns else {"type": "null"}
    return Tool(name, description, parameters, result, read_only, function=partial(_call, name))


def _optional(name: str, schema: Schema, description: str, *aliases: str) -> Parameter:
    return Parameter(name, schema, description, required=False, aliases=aliases)


def _some_of(*values: str) -> Schema:
    return {"type": "array", "items": {"type": "string", "enum": list(values)}}


_DEVREV = (
    _tool(
        "works_list",
        "List the work items that pass every given filter.",
        _optional("applies_to_part", _STRS, "product parts"),
        _optional("created_by", _STRS, "users who created them"),
        _optional("issue.priority", _some_of("p0", "p1", "p2", "p3"), "issue priorities"),
        _optional("issue.rev_orgs", _STRS, "customer organizations of issues"),
        _optional("limit", {"type": "integer", "default": 50}, "most items to return"),
        _optional("owned_by", _STRS, "users who own them"),
        _optional("stage.name", _STRS, "workflow stages"),
        _optional("ticket.needs_response", _BOOL | {"default": False}, "only those awaiting reply"),
        _optional("ticket.rev_org", _STRS, "customer organizations of tickets"),
        _optional(
            "ticket.severity", _some_of("blocker", "high", "low", "medium"), "ticket severities"
        ),
        _optional("ticket.source_channel", _STRS, "channels that tickets came from"),
        _optional("type", _some_of("issue", "ticket", "task"), "kinds of work", "work_type"),
        returns=(_STRS, "work item IDs"),
    ),
    _tool(
        "summarize_objects",
        "Write a short summary of some objects.",
        Parameter("objects", _LIST, "what to summarize"),
        returns=(_STR, "the summary"),
    ),
    _tool(
        "prioritize_objects",
        "Order objects from most to least urgent.",
        Parameter("objects", _LIST, "what to order"),
        returns=(_LIST, "the objects, most urgent first"),
    ),
    _tool(
        "add_work_items_to_sprint",
        "Put work items into a sprint.",
        Parameter("work_ids", _STRS, "work item IDs"),
        Parameter("sprint_id", _STR, "the sprint's ID"),
        returns=None,
        read_only=False,
    ),
    _tool("get_sprint_id", "Look up the current sprint.", returns=(_STR, "its ID")),
    _tool(
        "get_similar_work_items",
        "Find work items that resemble a given one.",
        Parameter("work_id", _STR, "the work item's ID"),
        returns=(_STRS, "work item IDs"),
    ),
    _tool(
        "search_object_by_name",
        "Find the customer, part, user or other object that best matches a name.",
        Parameter("query", _STR, "the name to look for"),
        returns=(_STR, "the object's ID"),
    ),
    _tool(
        "create_actionable_tasks_from_text",
        "Create a task for each action item in a text.",
        Parameter("text", _STR, "notes, a transcript or a summary"),
        returns=(_STRS, "IDs of the new tasks"),
        read_only=False,
    ),
    _tool("who_am_i", "Look up the current user.", returns=(_STR, "the user's ID")),
)

_DEVREV_EXTRA = (
    _tool(
        "mark_task_as_completed",
        "Set a task to completed.",
        Parameter("task_id", _STR, "the task's ID"),
        returns=(_BOOL, "whether it worked"),
        read_only=False,
    ),
    _tool(
        "delete_object_by_id",
        "Delete an object for good.",
        Parameter("object_id", _STR, "the object's ID"),
        returns=(_BOOL, "whether it worked"),
        read_only=False,
    ),
    _tool(
        "fetch_user_tasks",
        "List the tasks that a user owns.",
        Parameter("user_id", _STR, "the user's ID"),
        _optional("include_completed", _BOOL | {"default": False}, "list completed tasks too"),
        returns=(_STRS, "task IDs"),
    ),
    _tool(
        "generate_report",
        "Create and store a report about an object.",
        Parameter("report_type", _STR, "the kind of report"),
        Parameter("subject_id", _STR, "ID of the object to report on"),
        _optional("include_summary", _BOOL | {"default": True}, "add a summary"),
        returns=(_STR, "the report's ID"),
        read_only=False,
    ),
    _tool(
        "estimate_work_hours",
        "Estimate how long a work item will take.",
        Parameter("work_id", _STR, "the work item's ID"),
        returns=({"type": "number"}, "hours"),
    ),
    _tool(
        "assign_task_to_user",
        "Make a user the owner of a task.",
        Parameter("task_id", _STR, "the task's ID"),
        Parameter("user_id", _STR, "the new owner's ID"),
        returns=(_BOOL, "whether it worked"),
        read_only=False,
    ),
    _tool(
        "find_team_members",
        "List the users in a team.",
        Parameter("team_id", _STR, "the team's ID"),
        returns=(_STRS, "user IDs"),
    ),
)

BUNDLED = {"devrev": _DEVREV, "devrev-extra": _DEVREV_EXTRA}
