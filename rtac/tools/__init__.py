"""Tools, and the readers that take them from functions, text, schemas and servers."""

from rtac.tools.markers import read_only
from rtac.tools.remote import Remote
from rtac.tools.tool import Parameter, Schema, Tool
from rtac.tools.toolset import Toolset

__all__ = ["Parameter", "Remote", "Schema", "Tool", "Toolset", "read_only"]
