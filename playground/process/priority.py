"""Long work shares its cores with people who are waiting for an answer."""

import os

_NICENESS = 10  # a tenth of a rival's share; any less, and a worker's heartbeat might be late


def give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
