"""Where Volcano leaves a choice to chance, it falls to a hash of the seed and the names involved."""

import hashlib


def lot(seed: int, name: str) -> int:
    """An odd 64-bit number, so that multiplying two of them loses nothing."""
    return int.from_bytes(hashlib.blake2b(f"{seed}/{name}".encode(), digest_size=8).digest()) | 1
