"""What each owner and each address may store. Past it a write is refused, and nothing is deleted."""

from collections.abc import Sized
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import models

from playground.environment import limit_variable
from playground.process.clients import Client

ROW_BYTES = 2000  # about what a row and its indexes take, beside the values that are measured


class OverQuota(Exception):
    pass


class Charged(models.Model):
    """Counts towards the quotas of whoever made it."""

    owner = models.CharField(max_length=160, default="", blank=True)
    address = models.CharField(max_length=64, default="", blank=True)
    stored_bytes = models.PositiveBigIntegerField(default=0)

    class Meta:
        abstract = True
        indexes = [
            models.Index(fields=["owner", "stored_bytes"], name="%(class)s_bytes_by_owner"),
            models.Index(fields=["address", "stored_bytes"], name="%(class)s_bytes_by_address"),
        ]

    @property
    def client(self) -> Client:
        return Client(self.address, self.owner)


def charge(*values: Sized | None) -> dict[str, Any]:
    """The fields for an update of the row that these values were stored for."""
    return {"stored_bytes": models.F("stored_bytes") + measure(*values)}


def measure(*values: Sized | None) -> int:
    return sum(len(value) for value in values if value)


def check_quota(client: Client) -> None:
    for field, key in client._asdict().items():
        limit = f"stored_mb_per_{field}"
        megabytes = getattr(settings.LIMITS, limit)
        if key and _stored(field, key) > megabytes << 20:
            raise OverQuota(
                f"Over the quota of {megabytes:,} MB for one {field} ({limit_variable(limit)}). "
                "All that is stored stays. Delete scenarios or runs to make room."
            )


def _stored(field: str, key: str) -> int:
    first, *rest = (
        model._default_manager.filter(**{field: key}).order_by().values_list(field).annotate(models.Sum("stored_bytes"))
        for model in apps.get_models()
        if issubclass(model, Charged)
    )
    return sum(int(total) for _, total in first.union(*rest, all=True))
