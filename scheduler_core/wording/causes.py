"""Why an outcome cannot be told, and what the user can do about it."""

from collections.abc import Iterable


def cannot_tell(texts: Iterable[str]) -> str:
    """Each text is a clause."""
    return " ".join(f"{text[:1].upper()}{text[1:].removesuffix('.')}." for text in texts)


def how_to_assume(codes: Iterable[str]) -> str:
    options = " ".join(f"--assume {code}" for code in dict.fromkeys(codes))
    return f"`{options}` gives the answer under that assumption."
