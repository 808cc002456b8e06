"""Prometheus metrics and the request log. Both name a request by its route, since a path holds a link."""

import logging
import time
from collections.abc import Iterator

from django.conf import settings
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily

from playground.api.errors import error_response
from playground.web.addresses import is_among
from playground.web.middleware import Respond
from playground.work.models import Lane, Status, kinds_of_work

logger = logging.getLogger(__name__)

OPEN_SOCKETS = Gauge("playground_open_sockets", "Sockets open on this process")
REQUESTS = Histogram("playground_request_seconds", "Time to answer a request", ["route", "method", "status"])
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


def observe_requests(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = respond(request)
        seconds = time.perf_counter() - started
        labels = {
            "route": request.resolver_match.view_name if request.resolver_match else "",
            "method": request.method if request.method in _METHODS else "other",
            "status": response.status_code,
        }
        REQUESTS.labels(**labels).observe(seconds)
        logger.info("request", extra=labels | {"seconds": round(seconds, 4)})
        return response

    return middleware


class _WorkCollector:
    """Read from the database, so the figures cover every worker on every host."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        stored = GaugeMetricFamily("playground_work", "Runs, analyses and plans stored", labels=["kind", "status"])
        waited = GaugeMetricFamily("playground_queued_seconds", "Age of the oldest queued", labels=["kind", "queue"])
        now = timezone.now()
        for model in kinds_of_work():
            kind = str(model._meta.model_name)
            counts = dict(model._default_manager.values_list("status").annotate(Count("pk")))
            oldest = dict(model.claimable().values_list("lane").annotate(Min("created")))
            for status in Status:
                stored.add_metric([kind, status], counts.get(status, 0))
            for lane in Lane:
                waited.add_metric([kind, lane], (now - oldest.get(lane, now)).total_seconds())
        yield from (stored, waited)


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    # Behind a proxy that does not name its client, everyone seems to come from the proxy's own address.
    by_proxy = "X-Forwarded-Proto" in request.headers and "X-Forwarded-For" not in request.headers
    if settings.LOGIN == "off" and (by_proxy or not is_among(request.META["REMOTE_ADDR"], settings.METRICS_NETWORKS)):
        return error_response(403, "Without a login, metrics are for the addresses in PLAYGROUND_METRICS_NETWORKS.")
    return HttpResponse(generate_latest(REGISTRY) + generate_latest(_WorkCollector()), CONTENT_TYPE_LATEST)
