"""One line of JSON for each thing that `watch` saw. Times are milliseconds since 1970, by its own clock.

Every file opens with all objects, so that it can be read without the files before it.
"""

from typing import Annotated

from msgspec import Meta, Struct

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body

FORMAT = 1
HEARTBEAT = 30 * SECOND  # the longest time between two lines

Moment = Annotated[int, Meta(ge=0, lt=10**14)]


class _Line(Struct, tag=str.upper, omit_defaults=True, frozen=True):
    at: Moment


class Opened(_Line, frozen=True):
    format: int
    context: str


class Rotated(_Line, frozen=True):
    """The file that opens at this very moment goes on from here."""


class Alive(_Line, frozen=True):
    pass


class _OfSource(_Line, frozen=True):
    source: str  # a resource, such as pods, or one ConfigMap, as configmaps/NAMESPACE/NAME


class Listing(_OfSource, frozen=True):
    """Each of its objects follows, up to `Listed`."""


class Listed(_OfSource, frozen=True):
    """Any other has gone."""


class Seen(_OfSource, frozen=True):
    object: Body


class Deleted(_OfSource, frozen=True):
    uid: str


class Lost(_OfSource, frozen=True):
    """Until `Resumed` or the next listing."""

    since: Moment


class Resumed(_OfSource, frozen=True):
    """The API server still had every change since `Lost`. They come late, and none is missing."""


class Dropped(_OfSource, frozen=True):
    """It is no longer followed: the scheduler mounts another ConfigMap."""


Line = Opened | Rotated | Alive | Listing | Listed | Seen | Deleted | Lost | Resumed | Dropped
