"""Sends a watch, each event when its moment comes. While it waits it holds nothing but its connection."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from playground.kube.cluster import History
from playground.kube.protocol import Answer, StatusError
from playground.kube.watching import Batch, Watch, event_line

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Read = Callable[[Callable[[History], Batch]], Awaitable[Batch]]

QUIET_SECONDS = 25.0  # proxies drop a connection that is silent for long
_LEAD_SECONDS = 2  # for working out a batch before its first event is due


async def send_answer(answer: Answer, send: Send, is_stream: bool = False) -> None:
    framing = {"X-Accel-Buffering": "no"} if is_stream else {"Content-Length": str(len(answer.body))}
    headers = answer.headers() | framing | {"X-Content-Type-Options": "nosniff"}
    pairs = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": answer.code, "headers": pairs})
    await send({"type": "http.response.body", "body": answer.body, "more_body": is_stream})


async def stream(
    watch: Watch, read: Read, until: Callable[[], Coroutine[Any, Any, None]], receive: Receive, send: Send
) -> None:
    """It also ends when `until` does. That and `read` may raise StatusError, which is then the last event."""

    async def write(body: bytes) -> None:
        await send({"type": "http.response.body", "body": body, "more_body": True})

    await send_answer(Answer(b"", warnings=watch.warnings), send, is_stream=True)
    tasks = list(map(asyncio.create_task, (_play(watch, read, write), _keep_alive(write), _left(receive), until())))
    last = b""
    try:
        with suppress(TimeoutError):
            await next(iter(asyncio.as_completed(tasks, timeout=watch.seconds)))
    except StatusError as error:
        last = event_line("ERROR", error.to_json())
    finally:
        for task in tasks:
            task.cancel()
    await send({"type": "http.response.body", "body": last})


async def _play(watch: Watch, read: Read, write: Callable[[bytes], Awaitable[None]]) -> None:
    clock, batch = watch.clock, watch.first
    while True:
        while batch.lines:
            at, lines = batch.lines.popleft()
            await asyncio.sleep(clock.seconds_until(at))
            await write(lines)
        if batch.next is None:
            await asyncio.Future()  # nothing more will happen, and the client decides how long to look
        else:
            await asyncio.sleep(max(0, clock.seconds_until(batch.next.at) - _LEAD_SECONDS))
            batch = await read(watch.question(batch.next))


async def _keep_alive(write: Callable[[bytes], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(QUIET_SECONDS)
        await write(b" ")  # a reader of JSON skips it; one that goes by lines would trip over an empty line


async def _left(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
