"""What rtac knows about one tool, whatever it was read from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

# Plain JSON Schema with every `$ref` resolved and only the standard type names. `{}` is any value.
Schema = dict[str, Any]


@dataclass(frozen=True)
class Parameter:
    name: str
    schema: Schema = field(default_factory=dict)  # holds `enum` and `default` too
    description: str = ""
    required: bool = True
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tool:
    name: str
    description: str = ""
    parameters: tuple[Parameter, ...] = ()
    # `{}` when undeclared, type "null" when nothing is returned. May hold a `description`.
    returns: Schema = field(default_factory=dict)
    read_only: bool = False
    aliases: tuple[str, ...] = ()
    # Called as `function(**arguments, **bound)`, under the parameters' own names; may be async.
    function: Callable[..., Any] | None = field(default=None, compare=False, repr=False)
    # Arguments fixed by the caller. They are not in `parameters`, so no model sees or sets them.
    bound: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
