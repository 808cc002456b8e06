from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("runs", "0004_amended"),
        ("scenarios", "0003_quotas"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="address",
            field=models.CharField(blank=True, default="", max_length=64),
        ),
        migrations.AddField(
            model_name="run",
            name="claimed",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="run",
            name="owner",
            field=models.CharField(blank=True, default="", max_length=160),
        ),
        migrations.AddField(
            model_name="run",
            name="stored_bytes",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(fields=["owner", "stored_bytes"], name="run_bytes_by_owner"),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(fields=["address", "stored_bytes"], name="run_bytes_by_address"),
        ),
    ]
