import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import playground.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("runs", "0006_charge_earlier_runs"),
    ]

    operations = [
        migrations.CreateModel(
            name="Plan",
            fields=[
                ("owner", models.CharField(blank=True, default="", max_length=160)),
                ("address", models.CharField(blank=True, default="", max_length=64)),
                ("stored_bytes", models.PositiveBigIntegerField(default=0)),
                (
                    "id",
                    models.CharField(
                        default=playground.fields.new_id,
                        editable=False,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=9,
                    ),
                ),
                (
                    "lane",
                    models.CharField(choices=[("short", "Short"), ("long", "Long")], default="short", max_length=5),
                ),
                ("claim", models.CharField(blank=True, max_length=22)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("sent", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("claimed", models.DateTimeField(db_index=True, null=True)),
                ("heartbeat", models.DateTimeField(null=True)),
                ("finished", models.DateTimeField(null=True)),
                ("stopped", playground.fields.JSONText(null=True)),
                ("request", playground.fields.JSONText()),
                ("engine", models.CharField(max_length=40)),
                ("warnings", playground.fields.JSONText(default=list)),
                ("summary", playground.fields.JSONText(default=str)),
                ("trials_done", models.PositiveIntegerField(default=0)),
                ("packed_result", models.BinaryField()),
                (
                    "run",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="plans", to="runs.run"),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trial",
            fields=[
                ("owner", models.CharField(blank=True, default="", max_length=160)),
                ("address", models.CharField(blank=True, default="", max_length=64)),
                ("stored_bytes", models.PositiveBigIntegerField(default=0)),
                (
                    "id",
                    models.CharField(
                        default=playground.fields.new_id,
                        editable=False,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=9,
                    ),
                ),
                (
                    "lane",
                    models.CharField(choices=[("short", "Short"), ("long", "Long")], default="short", max_length=5),
                ),
                ("claim", models.CharField(blank=True, max_length=22)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("sent", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("claimed", models.DateTimeField(db_index=True, null=True)),
                ("heartbeat", models.DateTimeField(null=True)),
                ("finished", models.DateTimeField(null=True)),
                ("stopped", playground.fields.JSONText(null=True)),
                ("question", playground.fields.JSONText()),
                ("packed_result", models.BinaryField(null=True)),
                (
                    "plan",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="trials", to="plans.plan"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="plan",
            index=models.Index(fields=["owner", "stored_bytes"], name="plan_bytes_by_owner"),
        ),
        migrations.AddIndex(
            model_name="plan",
            index=models.Index(fields=["address", "stored_bytes"], name="plan_bytes_by_address"),
        ),
        migrations.AddIndex(
            model_name="trial",
            index=models.Index(fields=["owner", "stored_bytes"], name="trial_bytes_by_owner"),
        ),
        migrations.AddIndex(
            model_name="trial",
            index=models.Index(fields=["address", "stored_bytes"], name="trial_bytes_by_address"),
        ),
    ]
