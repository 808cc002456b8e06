"""How a command ends."""

OK = 0
FAILED = 1  # an expectation, a stated limit or --strict
BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141


class CommandError(Exception):
    """Its message is shown to the user, and the command exits with BAD_INPUT."""
