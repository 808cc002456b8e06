"""What stands in for an unread value.

It is `""`, `[]` or `{}`. But an update that changes only a command or an environment value still rolls a Deployment
out, and a Job still refuses it. So where versions of one workload differ, the later values become `blanked-2`,
`blanked-3` and so on, which tells them apart and says nothing else.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import Path
from scheduler_core.sharing.declarations import Declarations
from scheduler_core.sharing.parts import Part
from scheduler_core.sharing.unread import Unread, find_unread

_NUMBERED = re.compile(r"blanked-\d{1,9}")


def is_numbered(value: Any) -> bool:
    return type(value) is str and bool(_NUMBERED.fullmatch(value))


def choose_blanks(parts: Sequence[Part], declared: Declarations) -> Iterator[tuple[int, list[tuple[Unread, Any]]]]:
    """For each part, by its index: what is unread and not yet blank, with its replacement."""
    versions = Counter(part.ref for part in parts if part.kind in WORKLOADS)
    seen: dict[tuple[str, Path], list[Any]] = {}
    for index, part in sorted(enumerate(parts), key=lambda pair: (pair[1].is_patch, not pair[1].dumped)):
        blanks: list[tuple[Unread, Any]] = []
        for place, unread in enumerate(find_unread(part.schema, part.value, declared, part.kind)):
            blank = type(unread.value)() if type(unread.value) in (dict, list) else ""
            if unread.is_key:
                blank = f"blanked-key-{place}"
            elif part.kind in WORKLOADS and unread.path[:1] == ("spec",) and (part.is_patch or versions[part.ref] > 1):
                blank = _numbered(seen.setdefault((part.ref, unread.path), []), unread.value, part) or blank
            if unread.embedded or (blank != unread.value and not is_numbered(unread.value)):
                blanks.append((unread, blank))
        if blanks:
            yield index, blanks


def _numbered(known: list[Any], value: Any, part: Part) -> str | None:
    """None for the first value, and for one that was blanked before and so might be any."""
    if value in ("", [], {}) or (part.dumped and _holds_blank(value)):
        return None
    if not known and (part.is_patch or is_numbered(value)):  # it is there to change something
        known.append(None)
    if value not in known:
        known.append(value)
    return f"blanked-{known.index(value) + 1}" if known.index(value) else None


def _holds_blank(value: Any) -> bool:
    inner = value.values() if type(value) is dict else value if type(value) is list else ()
    return value == "" or any(map(_holds_blank, inner))
