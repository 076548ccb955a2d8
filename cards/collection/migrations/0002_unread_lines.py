"""An unresolved holding may have no copies."""

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('collection', '0001_initial'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='holding',
            name='holding_has_its_copies',
        ),
        migrations.AddConstraint(
            model_name='holding',
            constraint=models.CheckConstraint(condition=models.Q(('count__gt', 0), ('card', None), _connector='OR'), name='holding_has_its_copies'),
        ),
        migrations.AddConstraint(
            model_name='holding',
            constraint=models.CheckConstraint(condition=models.Q(('trade__lte', models.F('count'))), name='holding_trades_its_own'),
        ),
    ]
