"""The HTTP server: an OpenAI-compatible API, rtac's own routes, and the playground."""
