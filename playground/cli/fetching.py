"""Reading from the address of a file, or from the API behind the link of a run."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from playground.cli.errors import CommandError

_SHARE_LINK = re.compile(r"(https?://[^?#]+?)/(?:r|embed|api/v1/runs)/([\w-]+)/?(?:[?#].*)?")
_TIMEOUT_SECONDS = 30


def is_link(address: str) -> bool:
    return bool(_SHARE_LINK.fullmatch(address))


def address_of(link: str, route: str) -> str:
    """That route of a run's link. Any other address is itself."""
    shared = _SHARE_LINK.fullmatch(link)
    return f"{shared[1]}/api/v1/runs/{shared[2]}/{route}" if shared else link


@contextmanager
def fetched(link: str, route: str) -> Iterator[BinaryIO]:
    from http.client import HTTPException
    from urllib.request import Request, urlopen

    from playground.cli.credentials import LOGIN_HINT, authorised

    try:
        with urlopen(authorised(Request(address_of(link, route))), timeout=_TIMEOUT_SECONDS) as response:
            if response.headers.get_content_type() == "text/html":
                raise CommandError(f"{link} is a web page, not a scenario or the link of a run")
            yield response
    except (OSError, ValueError, HTTPException) as error:
        hint = f". {LOGIN_HINT}" if is_link(link) and getattr(error, "code", None) == 401 else ""
        raise CommandError(f"cannot fetch {link}: {getattr(error, 'reason', error)}{hint}") from error
