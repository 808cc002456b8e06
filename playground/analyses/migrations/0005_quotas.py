from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("analyses", "0004_explain"),
        ("runs", "0005_quotas"),
    ]

    operations = [
        migrations.AddField(
            model_name="analysis",
            name="address",
            field=models.CharField(blank=True, default="", max_length=64),
        ),
        migrations.AddField(
            model_name="analysis",
            name="claimed",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="analysis",
            name="owner",
            field=models.CharField(blank=True, default="", max_length=160),
        ),
        migrations.AddField(
            model_name="analysis",
            name="stored_bytes",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(fields=["owner", "stored_bytes"], name="analysis_bytes_by_owner"),
        ),
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(fields=["address", "stored_bytes"], name="analysis_bytes_by_address"),
        ),
    ]
