"""The web process: HTTP, sockets and the sweeper."""

import asyncio
import os
import sys
import threading
from importlib import import_module
from typing import IO, Any

from asgiref.sync import sync_to_async
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from playground.process.collector import relax_collector
from playground.project import set_up

set_up()

from playground.background.sweeper import sweep_until  # noqa: E402
from playground.kubeconfigs.watches import Watches, exec_routes  # noqa: E402
from playground.process.stopping import stopping  # noqa: E402
from playground.readers.isolation import readers_running  # noqa: E402
from playground.sockets import consumers  # noqa: E402
from playground.sockets.feeds import feeds  # noqa: E402
from playground.web.guard import Message, Receive, RequestGuard, Send  # noqa: E402


class Handler(ASGIHandler):
    def load_middleware(self, is_async: bool = False) -> None:
        """Every view is synchronous, so a request crosses to its thread once, and not at each middleware."""
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        """A chunked body states no length, and Django's and DRF's parsers would take it for empty."""
        request, error = super().create_request(scope, body_file)
        if request is not None:
            request.META["CONTENT_LENGTH"] = str(body_file.seek(0, os.SEEK_END))
            body_file.seek(0)
        return request, error


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    threading.Thread(target=sweep_until, args=(stopping,), daemon=True, name="sweeper").start()
    listener = asyncio.create_task(feeds.wake_on_messages())
    import_module(settings.ROOT_URLCONF)  # now, so that the first request does not wait for it
    relax_collector()
    sys.setswitchinterval(0.001)  # a request waits this long after each query, while another computes
    with readers_running():
        await send({"type": "lifespan.startup.complete"})
        await receive()
    listener.cancel()
    await send({"type": "lifespan.shutdown.complete"})


_sockets = URLRouter([*exec_routes, *consumers.urlpatterns])
_routes: Any = {"http": Watches(Handler()), "websocket": _sockets, "lifespan": lifespan}
_router: Any = ProtocolTypeRouter(_routes)
application = RequestGuard(_router)
