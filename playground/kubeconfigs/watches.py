"""Django keeps a thread for as long as it has a request, so a watch is sent after Django has let go of it."""

import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, cast

from channels.db import DatabaseSyncToAsync
from django.urls import re_path

from playground.kube.cluster import History
from playground.kube.protocol import Request, StatusError
from playground.kube.streaming import Message, Receive, Send, stream
from playground.kube.watching import Batch, Watch
from playground.kubeconfigs.admission import Admission, still_admitted
from playground.kubeconfigs.stored import StoredCluster
from playground.kubeconfigs.views import HAND_OVER, ROUTE, status_of
from playground.process.clients import Client, current_client
from playground.process.stopping import stopping
from playground.storage.shared_check import SharedCheck, next_beat

_PATH = re.compile(f"/api/v1/{ROUTE}")

_checks = SharedCheck(still_admitted)


class _Admitted(NamedTuple):
    watch: Watch
    cluster: StoredCluster
    admission: Admission
    client: Client


def is_watch(scope: Message) -> bool:
    return bool(_PATH.match(scope["path"])) and Request("GET", "", scope["query_string"].decode("latin-1")).flag(
        "watch"
    )


class Watches:
    def __init__(self, django: Callable[..., Awaitable[None]]) -> None:
        self._django = django

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not is_watch(scope):
            return await self._django(scope, receive, send)
        admitted: list[_Admitted] = []

        async def send_unless_admitted(message: Message) -> None:
            if not admitted:
                await send(message)

        scope = scope | {HAND_OVER: lambda *parts: admitted.append(_Admitted(*parts))}
        await self._django(scope, receive, send_unless_admitted)
        for watch, cluster, admission, client in admitted:
            current_client.set(client)
            await stream(watch, partial(_read, cluster), partial(_until_turned_away, admission), receive, send)


async def _refuse_socket(scope: Message, receive: Receive, send: Send) -> None:
    """`kubectl exec` tries a WebSocket first. Turned down, it asks again in a way that can be given a Status."""
    await receive()
    await send({"type": "websocket.close"})


exec_routes: list[Any] = [re_path(f"^api/v1/{ROUTE}", cast(Any, _refuse_socket))]


async def _read(cluster: StoredCluster, function: Callable[[History], Batch]) -> Batch:
    """On a thread of its own, since it may wait for its client's turn, and others must not wait behind it."""
    thread = ThreadPoolExecutor(1, "watch")
    try:
        return await DatabaseSyncToAsync(cluster.read, thread_sensitive=False, executor=thread)(function)
    except Exception as error:
        raise status_of(error) or error from None
    finally:
        thread.shutdown(wait=False)


async def _until_turned_away(admission: Admission) -> None:
    while not stopping.is_set():
        await next_beat()
        if not await _checks.are_valid([admission]):
            raise StatusError(410, "The run was deleted, or the kubeconfig or its token has ended.")
