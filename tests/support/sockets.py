"""A socket in the test's own process."""

import json

from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator

from playground.asgi import application


def converse(path, query="", after_first_page=lambda: None, most=None):
    """The socket's messages, and its close code. It hangs up after `most` of them."""

    async def listen():
        scope = {"type": "websocket", "path": f"/ws/{path}", "query_string": query.encode()}
        socket = ApplicationCommunicator(application, scope | {"headers": [(b"host", b"testserver")]})
        await socket.send_input({"type": "websocket.connect"})
        assert (await socket.receive_output(30))["type"] == "websocket.accept"
        messages = []
        while len(messages) != most and "text" in (event := await socket.receive_output(30)):
            messages.append(json.loads(event["text"]))
            if len(messages) == 2:
                await sync_to_async(after_first_page)()
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(30)
        return messages, event.get("code")

    return async_to_sync(listen)()


def changes_in(messages):
    return [change for message in messages for change in message.get("changes", [])]
