from django.db import migrations, models

import playground.fields


class Migration(migrations.Migration):
    dependencies = [("scenarios", "0001_initial")]

    operations = [
        migrations.AddField("source", "commented", models.BinaryField(null=True)),
        migrations.AddField("source", "comments_apart", models.BooleanField(default=False)),
        migrations.AlterField("source", "comments_apart", models.BooleanField(default=True)),
        migrations.AddField("cluster", "commented_configuration", playground.fields.JSONText(null=True)),
    ]
