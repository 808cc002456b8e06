"""The ends of generated names."""

import hashlib
import json

_LETTERS = "bcdfghjklmnpqrstvwxz2456789"


def name_suffix(text: str, length: int) -> str:
    """Looks like the suffixes that Kubernetes draws at random."""
    digest = hashlib.blake2b(text.encode(), digest_size=length).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest)


def template_hash(template: object) -> str:
    return name_suffix(json.dumps(template, sort_keys=True), 10)
