"""Options that several commands share."""

import argparse
import dataclasses
import json
from typing import Any

from rtac.errors import UsageError
from rtac.tools import Parameter, Remote, Toolset
from rtac.tools.remote import DEFAULT_TIMEOUT

DEFAULT_TOOLS = "devrev"


class _SourceSetting(argparse.Action):
    """Notes which `--tools` a setting follows, so that one service's key goes to no other."""

    def __call__(self, _: Any, args: argparse.Namespace, value: Any, __: Any = None) -> None:
        source = max(len(args.tools or ()) - 1, 0)
        args.source_settings = (*args.source_settings, (source, self.dest, value))


def add_tools_option(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_argument_group("tools")
    tools.add_argument(
        "--tools",
        action="append",
        metavar="SOURCE",
        help="devrev (the default), devrev-extra, a .py file, docstring text, JSON or YAML "
        "schemas, an OpenAPI file or URL, mcp:COMMAND, mcp:URL or a built model; may repeat",
    )
    tools.add_argument(
        "--bind",
        action="append",
        type=_assignment,
        metavar="NAME=VALUE",
        help="fix an argument of every tool that has it, and hide it from the model; may repeat",
    )
    remote = parser.add_argument_group(
        "OpenAPI and MCP", "Each applies to the --tools before it. $KEY reads the environment."
    )
    settings: list[tuple[str, str, Any, str, str]] = [
        ("--operations", "operations", str, "PATTERN", "keep a name, tag or 'GET /orders*'"),
        ("--api-url", "base_url", str, "URL", "where an OpenAPI spec's requests go"),
        ("--api-header", "headers", _header, "'NAME: $KEY'", "send this header"),
        ("--api-query", "query", _assignment, "'NAME=$KEY'", "send this query parameter"),
        ("--api-timeout", "timeout", positive_int, "SECONDS", f"default {DEFAULT_TIMEOUT:g}"),
        ("--mcp-env", "environment", str, "NAME", "pass a variable to a local MCP server"),
    ]
    for flag, setting, kind, metavar, summary in settings:
        remote.add_argument(
            flag,
            action=_SourceSetting,
            dest=setting,
            default=argparse.SUPPRESS,
            type=kind,
            metavar=metavar,
            help=summary,
        )
    parser.set_defaults(source_settings=())


def load_tools(args: argparse.Namespace, *, runnable: bool = False) -> Toolset:
    """`runnable` imports tool files and checks credentials now, before any step has run."""
    sources = [
        _remote(source, [setting[1:] for setting in args.source_settings if setting[0] == number])
        for number, source in enumerate(args.tools or [DEFAULT_TOOLS])
    ]
    tools = _bind(Toolset.load(*sources), dict(args.bind or ()))
    if runnable:
        tools.prepare()
    return tools


def given_tools(args: argparse.Namespace, *, runnable: bool = False) -> Toolset | None:
    """None if no option speaks of tools, so that a model's or a dataset's own may serve."""
    is_given = args.tools or args.bind or args.source_settings
    return load_tools(args, runnable=runnable) if is_given else None


def _remote(source: str, settings: list[tuple[str, Any]]) -> Remote:
    def given(name: str) -> list[Any]:
        return [value for setting, value in settings if setting == name]

    last = dict(settings)
    return Remote(
        source,
        base_url=last.get("base_url"),
        headers=dict(given("headers")),
        query=dict(given("query")),
        operations=tuple(each.strip() for text in given("operations") for each in text.split(",")),
        environment=tuple(given("environment")),
        timeout=last.get("timeout", DEFAULT_TIMEOUT),
    )


def _bind(tools: Toolset, texts: dict[str, str]) -> Toolset:
    """Each tool gets the value as its own parameter's type: one's `7` may be another's `"7"`."""
    bound = tools.bind(**texts)
    for name, tool in tools.items():
        values = {p.name: _typed(texts[p.name], p) for p in tool.parameters if p.name in texts}
        bound.replace(dataclasses.replace(bound[name], bound=values))
    return bound


def _typed(text: str, parameter: Parameter) -> Any:
    kinds = {each.get("type") for each in parameter.schema.get("anyOf", [parameter.schema])}
    if "string" in kinds:
        return text
    try:
        return json.loads(text.lower() if "boolean" in kinds else text)
    except ValueError:
        if None in kinds:
            return text
        raise UsageError(
            f"--bind {parameter.name}: expected {' or '.join(sorted(kinds))}"
        ) from None


def _assignment(text: str) -> tuple[str, str]:
    return _pair(text, "=")


def _header(text: str) -> tuple[str, str]:
    return _pair(text, ":")


def _pair(text: str, separator: str) -> tuple[str, str]:
    name, found, value = text.partition(separator)
    if not (name.strip() and found):
        raise argparse.ArgumentTypeError(f"write it as NAME{separator}VALUE")
    return name.strip(), value


def add_overwrite_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace an earlier result")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, with scores as fractions")


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
