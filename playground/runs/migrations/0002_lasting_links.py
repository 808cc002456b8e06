from django.db import migrations, models

import playground.fields

_COMMENTS = [("none", "None"), ("private", "Private"), ("shared", "Shared")]


class Migration(migrations.Migration):
    dependencies = [("runs", "0001_initial")]

    operations = [
        migrations.AddField(
            "run", "default_release", models.CharField(default="", max_length=20), preserve_default=False
        ),
        migrations.AddField("run", "moved_switches", playground.fields.JSONText(default=dict)),
        migrations.AddField("run", "plugins", playground.fields.JSONText(default=dict)),
        migrations.AddField("run", "parent_is_public", models.BooleanField(default=False)),
        migrations.AddField("run", "opened", models.DateTimeField(null=True)),
        migrations.AddField("run", "comments", models.CharField(choices=_COMMENTS, default="none", max_length=7)),
        migrations.RemoveField("run", "generation"),
    ]
