"""A path holds a link, and whoever reads the log should not get to open it."""

import logging


def name_route_for_path(record: logging.LogRecord) -> bool:
    """For Django's own lines about failed requests."""
    request = record.__dict__.pop("request", None)
    if request is not None and isinstance(record.args, tuple):
        route = request.resolver_match.view_name if request.resolver_match else "an unknown route"
        record.args = tuple(route if str(argument).startswith("/") else argument for argument in record.args)
    return True
