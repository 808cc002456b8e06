"""What a command says of undetermined jobs, beside a result that is about something else."""

from playground.cli.errors import CANNOT_TELL, OK
from playground.cli.output import tell
from scheduler_core.history.undetermined import Causes, in_sentences

_MOST_SHOWN = 10


def tell_causes(found: Causes) -> int:
    """On standard error. Returns the exit code."""
    sentences = in_sentences(found)
    for sentence in sentences[:_MOST_SHOWN]:
        tell(f"cannot tell: {sentence}")
    if len(sentences) > _MOST_SHOWN:
        tell(f"cannot tell: and {len(sentences) - _MOST_SHOWN:,} more")
    return CANNOT_TELL if found else OK
