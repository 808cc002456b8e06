from django.db import migrations, models

_KINDS = ("trace", "explain", "fixes", "compare", "shrink", "try", "upgrade", "accuracy", "trial", "replay")


class Migration(migrations.Migration):
    dependencies = [("analyses", "0005_quotas")]

    operations = [
        migrations.AlterField(
            "analysis", "kind", models.CharField(choices=[(kind, kind.title()) for kind in _KINDS], max_length=20)
        )
    ]
