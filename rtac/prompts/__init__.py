"""The one place where tools and a request become a prompt, for training and inference alike."""

from rtac.prompts.context import today
from rtac.prompts.example import Example, Message
from rtac.prompts.form import PromptForm

__all__ = ["Example", "Message", "PromptForm", "today"]
