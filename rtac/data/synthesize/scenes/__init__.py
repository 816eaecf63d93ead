"""The kinds of request. A scene has a `Caller` build a plan, and returns the words for it."""
