from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from playground.fields import JSONText, id_field
from playground.runs.models import Run

LIFETIME = timedelta(days=1)


class IssuedKubeconfig(models.Model):
    """One that has a speed or a token. Any other is only an address, and lasts as long as its run."""

    id = id_field()
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    created = models.DateTimeField(default=timezone.now, db_index=True)
    address = models.CharField(max_length=64, db_index=True)  # the digest of the one that asked for it

    at = models.BigIntegerField()
    speed = models.FloatField(default=0)
    started = models.DateTimeField(null=True)  # when an object was first read with it

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    token_digest = models.CharField(max_length=64, blank=True, db_index=True)
    credentials = JSONText(default=list)  # what it was fetched with, and ends with

    def __str__(self) -> str:
        return f"a kubeconfig of {self.created}"


def in_force() -> "models.QuerySet[IssuedKubeconfig]":
    return IssuedKubeconfig.objects.filter(created__gt=timezone.now() - LIFETIME).exclude(user__is_active=False)
