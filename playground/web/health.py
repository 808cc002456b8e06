"""Liveness and readiness. A probe knows no host name, scheme or login, so these come before all that."""

import logging
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from redis import Redis, RedisError

from playground.runs.models import Run
from playground.storage.data_folder import database_is_absent
from playground.web.middleware import Respond

logger = logging.getLogger(__name__)


def answer_probes(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        match request.path.rstrip("/"):
            case "/healthz":
                return JsonResponse({"status": "ok"})
            case "/readyz":
                parts = readiness()
                return JsonResponse(parts, status=200 if all(parts.values()) else 503)
        return respond(request)

    return middleware


def readiness() -> dict[str, bool]:
    return {"database": not database_is_absent() and _database_answers(), "broker": _broker_answers()}


def _database_answers() -> bool:
    with suppress(DatabaseError, InterfaceError):
        Run.objects.exists()
        return True
    return False


def _broker_answers() -> bool:
    if not settings.REDIS_URL:
        return bool(settings.BROKER_DIR.is_dir())
    try:
        with Redis.from_url(settings.REDIS_URL, **settings.REDIS_DEADLINES) as redis:
            return bool(redis.ping())
    except RedisError as error:
        logger.warning("Redis does not answer: %s", error)
        return False
