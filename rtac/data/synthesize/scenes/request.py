"""What a scene returns."""

from dataclasses import dataclass

from rtac.prompts import Message


@dataclass(frozen=True, slots=True)
class Request:
    """The words for the plan that a `Caller` now holds."""

    text: str
    messages: tuple[Message, ...] = ()
    context: str = ""
    # It ends in a value without quotation marks, so nothing may be put after it.
    is_open_ended: bool = False
