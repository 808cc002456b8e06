import hashlib
import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from playground.fields import id_field


def new_secret() -> str:
    return secrets.token_hex(24)


def digest(secret: str) -> str:
    """What is stored of a token or cookie. They are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


class ApiToken(models.Model):
    """Stands for a user on an instance that requires login."""

    id = id_field()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
