from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0002_comments_apart"),
    ]

    operations = [
        migrations.AddField(
            model_name="scenario",
            name="address",
            field=models.CharField(blank=True, default="", max_length=64),
        ),
        migrations.AddField(
            model_name="scenario",
            name="made_with",
            field=models.CharField(blank=True, db_index=True, default="", max_length=64),
        ),
        migrations.AddField(
            model_name="scenario",
            name="stored_bytes",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="scenario",
            name="owner",
            field=models.CharField(blank=True, default="", max_length=160),
        ),
        migrations.AlterField(
            model_name="scenario",
            name="token_digest",
            field=models.CharField(db_index=True, max_length=64),
        ),
        migrations.AddIndex(
            model_name="scenario",
            index=models.Index(fields=["owner", "stored_bytes"], name="scenario_bytes_by_owner"),
        ),
        migrations.AddIndex(
            model_name="scenario",
            index=models.Index(fields=["address", "stored_bytes"], name="scenario_bytes_by_address"),
        ),
    ]
