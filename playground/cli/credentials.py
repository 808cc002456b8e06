"""The API token for an instance that requires login."""

import os
from urllib.request import Request

SERVER_VARIABLE, TOKEN_VARIABLE = "PLAYGROUND_SERVER", "PLAYGROUND_TOKEN"
LOGIN_HINT = f"Set {TOKEN_VARIABLE} to an API token from your account there, and {SERVER_VARIABLE} to its address."


def authorised(request: Request, server: str | None = None) -> Request:
    """The token goes only to the server that the user has named, never to wherever a link or a redirect leads."""
    server, token = server or os.environ.get(SERVER_VARIABLE), os.environ.get(TOKEN_VARIABLE)
    if server and token and request.full_url.startswith(f"{server.rstrip('/')}/"):
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    return request
