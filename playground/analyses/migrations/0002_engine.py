from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("analyses", "0001_initial")]

    operations = [
        migrations.AddField("analysis", "engine", models.CharField(default="1", max_length=40), preserve_default=False)
    ]
