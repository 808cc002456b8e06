from django.db import migrations, models

_KINDS = ("trace", "fixes", "compare", "shrink", "try", "upgrade", "trial")


class Migration(migrations.Migration):
    dependencies = [("analyses", "0002_engine")]

    operations = [
        migrations.AlterField(
            "analysis", "kind", models.CharField(choices=[(kind, kind.title()) for kind in _KINDS], max_length=20)
        )
    ]
