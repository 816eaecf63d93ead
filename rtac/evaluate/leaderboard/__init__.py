"""Saved runs side by side: ranked where they share their data, and compared row by row."""

from rtac.evaluate.leaderboard.board import Board, compare, read_boards
from rtac.evaluate.leaderboard.page import to_html
from rtac.evaluate.leaderboard.tables import to_markdown, to_rows, to_text

__all__ = ["Board", "compare", "read_boards", "to_html", "to_markdown", "to_rows", "to_text"]
