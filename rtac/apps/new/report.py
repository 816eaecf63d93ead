"""The plan as documents: the master plan, a report with diagrams, task files and a summary."""

import re

from rtac.apps.new.plan import PLAN_FILE, Plan, PlannedFile
from rtac.apps.new.rendering import mermaid, render
from rtac.apps.new.wording import identifier


def planning_documents(plan: Plan) -> dict[str, str]:
    coded = [file for file in plan.wanted_files() if file.role != "support"]
    tasks = {
        f"tasks/{number:02}_{identifier(file.path.removesuffix('.py').rpartition('/')[2])}.md": file
        for number, file in enumerate(coded, 1)
    }
    diagrams = {"classes": class_diagram(plan), "sequence": sequence_diagram(plan)}
    return {
        PLAN_FILE: plan.text(),
        "planning_report.md": render("planning_report.md", plan=plan, **diagrams),
        **{path: render("task.md", plan=plan, file=file) for path, file in tasks.items()},
        "summary.md": render("summary.md", plan=plan, tasks=tasks),
    }


def class_diagram(plan: Plan) -> str:
    """Each module is a box that holds its classes and points to the modules that it uses."""
    sources = {file.path: file for file in plan.files if file.role == "source"}
    lines = ["classDiagram"]
    for file in sources.values():
        module = _box(file)
        lines += _class_lines(module, ["<<module>>", *map(_member, file.functions)])
        for each in file.classes:
            name = f"{module}_{identifier(each.name)}"
            lines += _class_lines(
                f'{name}["{mermaid(each.name)}"]', list(map(_member, each.members))
            )
            lines.append(f"    {module} *-- {name}")
        lines += [f"    {module} ..> {_box(sources[x])}" for x in file.depends_on if x in sources]
    return "\n".join(lines)


def sequence_diagram(plan: Plan) -> str:
    names = dict.fromkeys(name for each in plan.sequence for name in (each.sender, each.receiver))
    ids = {name: f"p{number}" for number, name in enumerate(names, 1)}
    return "\n".join(
        [
            "sequenceDiagram",
            *(f"    participant {ids[name]} as {mermaid(name) or '?'}" for name in names),
            *(f"    {ids[x.sender]}->>{ids[x.receiver]}: {mermaid(x.text)}" for x in plan.sequence),
        ]
    )


def _box(file: PlannedFile) -> str:
    """The suffix keeps a module's name from being one of Mermaid's keywords."""
    return identifier(file.path.partition("/")[2] or file.path)


def _member(signature: str) -> str:
    name = identifier(re.split("[(:]", signature.removeprefix("def "))[0])
    return f"+{name}()" if "(" in signature else f"+{name}"


def _class_lines(name: str, members: list[str]) -> list[str]:
    if not members:
        return [f"    class {name}"]
    return [f"    class {name} {{", *(f"        {member}" for member in members), "    }"]
