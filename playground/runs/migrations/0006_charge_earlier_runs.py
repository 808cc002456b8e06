"""Counts what is stored already towards its owners' quotas. The addresses that it came from are not known."""

from typing import Any

from django.db import migrations
from django.db.models import BigIntegerField, F, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce, Length


def charge(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias).order_by()

    def bytes_in(model: str, **chosen: Any) -> Any:
        total = rows(model).filter(**chosen).values(*chosen).annotate(total=Sum(Length("packed"))).values("total")
        return Coalesce(Subquery(total), 0, output_field=BigIntegerField())

    source = bytes_in("scenarios.Source", pk=OuterRef("source"))
    results = (bytes_in(f"runs.{model}", run=OuterRef("pk")) for model in ("Chunk", "Checkpoint", "Report"))
    owner = rows("scenarios.Scenario").filter(pk=OuterRef("scenario")).values("owner")
    rows("scenarios.Scenario").update(stored_bytes=source + F("size"))
    rows("runs.Run").exclude(scenario=None).update(owner=Subquery(owner), stored_bytes=sum(results, source))


class Migration(migrations.Migration):
    dependencies = [("runs", "0005_quotas")]

    operations = [migrations.RunPython(charge)]
