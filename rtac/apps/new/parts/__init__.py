"""Projects that need no model: a spec chooses parts, and templates put them together."""
