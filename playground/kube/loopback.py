"""Serves one cluster to this machine alone."""

import asyncio
import secrets
import socket
from collections.abc import Callable

import uvicorn

from playground.kube.api import respond
from playground.kube.cluster import Cluster, History
from playground.kube.protocol import LONGEST_BODY, Request, StatusError
from playground.kube.streaming import Message, Receive, Send, send_answer, stream
from playground.kube.watching import Batch, Watch


class LoopbackServer:
    """kubectl sends no token without TLS, so a secret in the path keeps out other users, and pages in a browser."""

    def __init__(self, cluster: Cluster, port: int = 0) -> None:
        """It listens at once, so a client may connect before `run`."""
        self._cluster, self._prefix = cluster, f"/{secrets.token_hex(16)}"
        self._listener = socket.create_server(("127.0.0.1", port))
        self._host = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.url = f"http://{self._host}{self._prefix}"
        quiet = {"log_config": None, "log_level": "error", "access_log": False}
        config = uvicorn.Config(self._serve, interface="asgi3", lifespan="off", ws="none", proxy_headers=False, **quiet)  # type: ignore[arg-type]
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Until a signal, or `stop`."""
        with self._listener:
            self._server.run([self._listener])

    def stop(self) -> None:
        self._server.should_exit = True

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            answer = await asyncio.to_thread(respond, await self._admitted(scope, receive), self._cluster)
        except StatusError as error:
            answer = error.answer(scope["path"][len(self._prefix) :])
        if isinstance(answer, Watch):
            await stream(answer, self._read, self._until_stopped, receive, send)
        else:
            await send_answer(answer, send)

    async def _admitted(self, scope: Message, receive: Receive) -> Request:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        # Another site's name may be made to resolve to this machine.
        if headers.get("host") != self._host or "origin" in headers:
            raise StatusError(403, "This cluster answers only at its own address, and not to a page in a browser.")
        prefix, path = scope["path"][: len(self._prefix)], scope["path"][len(self._prefix) :]
        if not secrets.compare_digest(prefix.encode(), self._prefix.encode()):
            raise StatusError(404, "This kubeconfig is not that of the run which is being served.")
        body, more = b"", True
        while more and len(body) < LONGEST_BODY:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
        query = scope["query_string"].decode("latin-1")
        accept, command = headers.get("accept", ""), headers.get("kubectl-command", "")
        return Request(scope["method"], path.rstrip("/"), query, accept, body, command)

    async def _read(self, function: Callable[[History], Batch]) -> Batch:
        return await asyncio.to_thread(self._cluster.read, function)

    async def _until_stopped(self) -> None:
        while not self._server.should_exit:
            await asyncio.sleep(0.2)
