"""What a misspelt word may have been meant as."""

import difflib
import re
from functools import lru_cache

_SERIAL = re.compile(r"[0-9]+|\b[a-z]\b")


@lru_cache(maxsize=1024)
def nearest(word: str, choices: tuple[str, ...], cutoff: float = 0.8) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    return next((by_lower[match] for match in difflib.get_close_matches(word[:80].lower(), by_lower, 1, cutoff)), None)


def meant_name(name: str, names: tuple[str, ...]) -> str | None:
    """Lenient enough for two swapped letters in a name of four."""
    return nearest(name, names, 0.75)


def are_siblings(one: str, other: str) -> bool:
    """Whether two names differ only as team-a does from team-b, or gpu-1 from gpu-12, which is no slip."""
    return _SERIAL.sub("#", one) == _SERIAL.sub("#", other)


def meant_resource(name: str, resources: tuple[str, ...]) -> str | None:
    if name.lower() in ("gpu", "gpus"):
        return next((resource for resource in resources if resource.endswith("/gpu")), None)
    meant = nearest(name, resources, 0.85)
    return None if meant and name.startswith(f"{meant}m") else meant  # nvidia.com/gpumem is HAMi's
