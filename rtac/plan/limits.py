"""What a plan may ask of the compiler and the interpreter. Each is far above real use."""

MAX_PROGRAM_CHARS = 1_000_000
MAX_JSON_CHARS = 8_000_000
MAX_PROSE_CHARS = 20_000
MAX_DEPTH = 50  # of blocks (an `elif` is one), of an expression, and of a computed value
MAX_CONSTANTS_SIZE = 100_000  # of all that the compiler works out and writes into the plan
MAX_FAULTS = 100

MAX_STEPS = 100_000  # steps run, plus turns of loops
MAX_CALLS = 10_000
MAX_OVERLAP = 16  # read-only calls under way at once
MAX_VALUE_SIZE = 1_000_000  # items plus characters of one computed value, at every level
MAX_INT_BITS = 4096
MAX_WIDTH = 1000  # a number in a format spec, and the digits of `round`
MAX_WORK = 100_000_000  # about one for each item or character that is copied or compared
