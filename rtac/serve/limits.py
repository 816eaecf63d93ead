"""What one request, and all of them together, may ask of the server."""

MAX_BODY_BYTES = 4 * 2**20
MAX_TOOLS = 512
MAX_MESSAGES = 4096
MAX_CHOICES = 128
# Requests that wait for a model or run a plan, those under way included.
QUEUE = 64
MAX_REPLANS = 3
# The model is shown no more of a conversation than this.
MAX_EARLIER_TURNS = 6
MAX_RESULT_LINES = 12
MAX_EXAMPLES_BYTES = 256 * 2**20
