"""The interview: questions, replies in ordinary words, and the checks before a spec."""
