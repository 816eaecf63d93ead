"""Projects that a model plans and writes."""
