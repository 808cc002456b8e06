"""`serve`: the web process and its workers, from start to stop."""

import shutil
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta
from ipaddress import ip_address

import uvicorn
from django.conf import settings
from django.db import OperationalError, connection
from filelock import FileLock, Timeout

from playground.background.sweeper import recover
from playground.process.stopping import stopping
from playground.serving.workers import Workers
from playground.storage.data_folder import make_room_for_database
from playground.storage.migrating import migrate
from playground.work.models import kinds_of_work


class CannotServe(Exception):
    pass


class Server(uvicorn.Server):
    def __init__(self, greeting: str) -> None:
        config = uvicorn.Config(
            "playground.asgi:application",
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,  # playground.web.guard needs to see the peer first
            ws_max_size=1024,  # our sockets only send
            ws_per_message_deflate=False,  # it would compress each page anew for every viewer
            ws_ping_timeout=None,  # a slow reader gets the ping only after the pages that are ahead of it
            timeout_keep_alive=75,  # longer than a proxy's, which otherwise reuses a connection as it closes
            timeout_graceful_shutdown=8,  # for a large upload to be stored; Docker kills after 10 s
        )
        super().__init__(config)
        self._greeting = greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self._greeting, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        stopping.set()
        await super().shutdown(sockets)


def serve(host: str, port: int, queues: list[str]) -> None:
    with _stopping_cleanly(), ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        make_room_for_database()
        if not settings.REDIS_URL:
            stack.enter_context(_own_broker())
        stack.enter_context(Workers(queues))
        try:
            migrate()
        except OperationalError as error:
            raise CannotServe(f"cannot open the database: {error}") from error
        if not settings.REDIS_URL and connection.vendor == "sqlite":
            _take_over_unfinished_work()
        # It stays open: each time that SQLite's last connection closes, it writes its whole log back.
        stack.callback(connection.close)
        Server(greeting(*listener.getsockname()[:2])).run([listener])


def greeting(host: str, port: int) -> str:
    bound, listening = ip_address(host), f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    address = settings.PUBLIC_URL or f"http://{f'{socket.gethostname()}:{port}' if bound.is_unspecified else listening}"
    lines = [f"Volcano Playground is at {address}/"]
    if not bound.is_loopback:
        lines.append(f"It listens on {listening}{', every address of this machine' * bound.is_unspecified}.")
    if settings.LOGIN == "off" and (settings.PUBLIC_URL or not bound.is_loopback):
        lines.append("There is no login: whoever can reach it can store and run scenarios. PLAYGROUND_LOGIN sets one.")
    return "\n".join(lines)


def work(queues: list[str]) -> None:
    with _stopping_cleanly(), Workers(queues):
        while True:
            time.sleep(3600)


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CannotServe(f"cannot listen on {host}:{port}: {error}. Choose another with --port.") from error


@contextmanager
def _own_broker() -> Iterator[None]:
    """The broker's folder is made anew: what it held when the last process died, the sweeper sends again."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(settings.SERVE_LOCK, mode=0o600).acquire(timeout=0)
    except Timeout:
        raise CannotServe(f"another `serve` is using {settings.DATA_DIR}; stop it, or give --data-dir") from None
    with lock:
        shutil.rmtree(settings.BROKER_DIR, ignore_errors=True)
        settings.BROKER_DIR.mkdir(mode=0o700, exist_ok=True)
        yield


def _take_over_unfinished_work() -> None:
    """This process holds the data folder, so no earlier worker is alive and no earlier message is on its way."""
    recover(quiet=timedelta())
    for kind in kinds_of_work():
        kind.claimable().update(sent=None)
