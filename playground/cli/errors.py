"""How a command ends."""

OK = 0
FAILED = 1  # an expectation, a stated limit, a finding or --strict
BAD_INPUT = 2
CANNOT_TELL = 3  # the answer rests on something that was not read or not simulated
INTERRUPTED = 130
BROKEN_PIPE = 141


class CommandError(Exception):
    """Its message is shown to the user, and the command exits with BAD_INPUT."""


class CannotTellError(CommandError):
    """The input is sound, and does not hold the answer. The command exits with CANNOT_TELL."""
