"""The limit on requests from one address, which holds across web processes where there is Redis."""

import logging
import math
import time
from functools import partial

from django.conf import settings
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from playground.process.background import BackgroundCalls

logger = logging.getLogger(__name__)


class RequestRate:
    """Redis is told after the request has gone on, so its refusal stops the next one, and a hung Redis stops none."""

    def __init__(self) -> None:
        self._rate = RateLimitItemPerMinute(settings.LIMITS.requests_per_minute)
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared = None
        if settings.REDIS_URL:
            self._shared = FixedWindowRateLimiter(RedisStorage(settings.REDIS_URL, **settings.REDIS_DEADLINES))
        self._background = BackgroundCalls("request rate")
        self._redis_answers = True

    def seconds_to_wait(self, address: str) -> int:
        """Counts a request, which may go on if this is 0."""
        if not self._own.hit(self._rate, address):
            return max(1, math.ceil(self._own.get_window_stats(self._rate, address).reset_time - time.time()))
        if self._shared:
            self._background.submit(partial(self._count_in_redis, self._shared, address))
        return 0

    def _count_in_redis(self, shared: FixedWindowRateLimiter, address: str) -> None:
        try:
            if not shared.hit(self._rate, address):
                self._own.hit(self._rate, address, cost=self._rate.amount)
            self._redis_answers = True
        except (RedisError, OSError) as error:
            if self._redis_answers:
                logger.warning("requests are counted by this process alone until Redis answers: %s", error)
            self._redis_answers = False
