"""Whether two manifests say the same."""


def without_empties(value: object) -> object:
    """For comparing manifests: to the API server `{}` and null are absent, and `1` is the quantity `"1"`."""
    if isinstance(value, dict):
        kept = {key: without_empties(inner) for key, inner in value.items() if inner is not None}
        return {key: inner for key, inner in kept.items() if inner not in ({}, [], "")}
    return [without_empties(entry) for entry in value] if isinstance(value, list) else str(value)
