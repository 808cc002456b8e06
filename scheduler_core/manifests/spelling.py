"""What a misspelt word may have been meant as."""

import difflib
from functools import lru_cache


@lru_cache(maxsize=1024)
def nearest(word: str, choices: tuple[str, ...], cutoff: float = 0.8) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    return next((by_lower[match] for match in difflib.get_close_matches(word[:80].lower(), by_lower, 1, cutoff)), None)


def meant_name(name: str, names: tuple[str, ...]) -> str | None:
    """Lenient enough for two swapped letters in a name of four."""
    return nearest(name, names, 0.75)


def meant_resource(name: str, resources: tuple[str, ...]) -> str | None:
    if name.lower() in ("gpu", "gpus"):
        return next((resource for resource in resources if resource.endswith("/gpu")), None)
    meant = nearest(name, resources, 0.85)
    return None if meant and name.startswith(f"{meant}m") else meant  # nvidia.com/gpumem is HAMi's
