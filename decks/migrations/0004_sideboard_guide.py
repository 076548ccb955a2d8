"""Each deck keeps its sideboard guide, which starts empty."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("decks", "0003_retold_remarks")]

    operations = [
        migrations.AddField(model_name="deck", name="guide", field=models.JSONField(default=dict)),
    ]
