"""Tools, and the readers that take them from functions, text, schemas and servers."""

from rtac.tools.tool import Parameter, Schema, Tool
from rtac.tools.toolset import Toolset

__all__ = ["Parameter", "Schema", "Tool", "Toolset"]
