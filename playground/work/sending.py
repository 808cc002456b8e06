"""Messages only wake, so nobody waits for Redis to take one, and one that it does not take is logged and forgotten."""

import asyncio
import logging
from functools import cache, partial

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.conf import settings
from kombu.exceptions import KombuError
from redis import RedisError

from playground.celery import app
from playground.process.background import BackgroundCalls
from playground.work.models import Work

logger = logging.getLogger(__name__)

TASK = "playground.work"
WAKE_GROUP = "changed"

_to_broker, _to_layer = BackgroundCalls("broker"), BackgroundCalls("channel-layer")
_layer_loop = cache(asyncio.new_event_loop)  # the layer connects anew for each loop


def send(work: Work) -> None:
    """Asks for a worker, which takes whatever work of that lane has its turn."""
    if settings.REDIS_URL:
        _to_broker.submit(partial(_send_task, work.lane))
    else:
        _send_task(work.lane)


def announce(pk: str) -> None:
    """Tells every web process that this run or scenario has news."""
    if settings.REDIS_URL:
        _to_layer.submit(lambda: _layer_loop().run_until_complete(_publish(pk)))
    else:
        async_to_sync(_publish)(pk)


def _send_task(lane: str) -> None:
    try:
        with app.producer_or_acquire() as producer:
            # Left to itself, Kombu would keep trying until the broker is back.
            producer.connection.ensure_connection(max_retries=0)
            app.send_task(TASK, [lane], queue=lane, producer=producer)
    except (KombuError, RedisError, OSError) as error:
        logger.warning("the broker took no message: %s", error)


async def _publish(pk: str) -> None:
    try:
        async with asyncio.timeout(settings.REDIS_SECONDS):
            await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(WAKE_GROUP, {"type": "changed", "id": pk})
    except (RedisError, OSError) as error:
        logger.warning("the channel layer took no message: %s", str(error) or "timed out")
