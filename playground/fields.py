"""Model fields that hold users' text the same way on SQLite and PostgreSQL."""

from typing import Any

import orjson
from django.db import models
from django.utils.crypto import get_random_string


def new_id() -> str:
    """131 random bits: an id is a link, and must not be guessed."""
    return get_random_string(22)


def id_field() -> "models.CharField[str, str]":
    return models.CharField(primary_key=True, max_length=22, default=new_id, editable=False)


class JSONText(models.Field):
    """JSON kept as text: PostgreSQL's jsonb reorders a manifest's keys and refuses a NUL."""

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return None if value is None else orjson.loads(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else orjson.dumps(value).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.value_from_object(obj)
