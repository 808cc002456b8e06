"""The comments that were public before anyone sent them."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.sharing.comments import comments_of

Files = tuple[SourceFile, ...]

_EXAMPLE = Path(__file__).with_name("example.yaml")  # what the sandbox starts with
_comments_of = cache(comments_of)


@cache
def _examples() -> list[Files]:
    return [(SourceFile(_EXAMPLE.name, _EXAMPLE.read_text("utf-8")),)]


# Each gives texts that this instance shows to everyone. The lessons add theirs.
publishers: list[Callable[[], Iterable[Files]]] = [_examples]


def published_comments() -> frozenset[str]:
    return frozenset().union(*(_comments_of(files) for publisher in publishers for files in publisher()))
