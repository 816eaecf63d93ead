"""Guessing how a plan goes on, so that one pass of the model can confirm many tokens."""

from rtac.infer.drafts.guesser import Guesser
from rtac.infer.drafts.table import DraftTable
from rtac.infer.drafts.tree import Branch, draft_tree

__all__ = ["Branch", "DraftTable", "Guesser", "draft_tree"]
