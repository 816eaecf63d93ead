"""What one request, and all of them together, may ask of the server."""

MAX_BODY_BYTES = 4 * 2**20
MAX_TOOLS = 512
MAX_MESSAGES = 4096
MAX_CHOICES = 16
# Requests to plan, compile or run, whether waiting or under way.
QUEUE = 64
MAX_REPLANS = 3
MAX_EXAMPLES_BYTES = 256 * 2**20
