"""What a scene returns."""

from dataclasses import dataclass

from rtac.prompts import Message


@dataclass(frozen=True, slots=True)
class Request:
    """The words for the plan that a `Caller` now holds."""

    text: str
    messages: tuple[Message, ...] = ()
    # None leaves it to the row, which gives today's date if that is needed.
    context: str | None = None
    # It ends in a value without quotation marks, so nothing may be put after it.
    is_open_ended: bool = False
