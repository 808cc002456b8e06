"""Messages carry ids and only wake, so one that cannot be sent is logged and forgotten."""

import asyncio
import logging
import threading

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from kombu.exceptions import KombuError
from redis import RedisError

from playground.celery import app
from playground.work.models import Work

logger = logging.getLogger(__name__)

WAKE_GROUP = "changed"

_worker = threading.local()


def send(work: Work) -> None:
    """Asks for a worker."""
    try:
        with app.producer_or_acquire() as producer:
            # Left to itself, Kombu would keep the request waiting until the broker is back.
            producer.connection.ensure_connection(max_retries=0)
            app.send_task(f"playground.{work._meta.model_name}", [work.pk], queue=work.lane, producer=producer)
    except (KombuError, RedisError, OSError) as error:
        logger.warning("the broker took no message: %s", error)


def announce(pk: str) -> None:
    """Tells every web process that this run or scenario has news."""
    async_to_sync(_publish)(pk)


def announce_from_worker(pk: str) -> None:
    """A worker has no event loop, and the layer connects anew for each new one, so it keeps one."""
    if not hasattr(_worker, "loop"):
        _worker.loop = asyncio.new_event_loop()
    _worker.loop.run_until_complete(_publish(pk))


async def _publish(pk: str) -> None:
    try:
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(WAKE_GROUP, {"type": "changed", "id": pk})
    except (RedisError, OSError) as error:
        logger.warning("the channel layer took no message: %s", error)
