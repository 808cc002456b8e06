from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("runs", "0003_describe_earlier_runs")]

    operations = [migrations.AddField("run", "amended", models.BooleanField(default=False))]
