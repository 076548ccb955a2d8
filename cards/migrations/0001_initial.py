import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Edition',
            fields=[
                ('game', models.CharField(max_length=16, primary_key=True, serialize=False)),
                ('stamp', models.CharField(default='', max_length=32)),
                ('cards', models.PositiveIntegerField(default=0)),
                ('printings', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Card',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=16)),
                ('key', models.TextField()),
                ('records', models.JSONField()),
                ('name', models.TextField()),
                ('cost', models.IntegerField(null=True)),
                ('power', models.IntegerField(null=True)),
                ('practice', models.BooleanField(default=False)),
                ('playable', models.BooleanField(default=True)),
                ('folded_name', models.TextField()),
                ('folded_names', models.TextField()),
                ('folded_types', models.TextField()),
                ('folded_text', models.TextField()),
                ('colors', models.TextField()),
                ('color_count', models.PositiveSmallIntegerField()),
                ('flags', models.TextField()),
            ],
            options={
                'indexes': [models.Index(fields=['game', 'folded_name'], name='card_by_name'), models.Index(fields=['game', 'cost'], name='card_by_cost')],
                'constraints': [models.UniqueConstraint(fields=('game', 'key'), name='card_key')],
            },
        ),
        migrations.CreateModel(
            name='LastImport',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=16)),
                ('source', models.CharField(max_length=16)),
                ('imported_at', models.DateTimeField()),
                ('downloaded_at', models.DateTimeField(null=True)),
                ('cards', models.PositiveIntegerField()),
                ('printings', models.PositiveIntegerField()),
                ('digest', models.CharField(default='', max_length=64)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game', 'source'), name='one_last_import')],
            },
        ),
        migrations.CreateModel(
            name='Printing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=16)),
                ('key', models.TextField()),
                ('source', models.CharField(max_length=16)),
                ('record', models.JSONField()),
                ('folded_set_code', models.TextField()),
                ('folded_set_name', models.TextField()),
                ('folded_rarity', models.TextField()),
                ('card', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='printings', to='cards.card')),
            ],
        ),
        migrations.CreateModel(
            name='PrintingId',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('value', models.TextField()),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='other_ids', to='cards.printing')),
            ],
        ),
        migrations.CreateModel(
            name='StoredBanList',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=16)),
                ('own', models.BooleanField()),
                ('record', models.JSONField()),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game', 'own'), name='one_ban_list')],
            },
        ),
        migrations.CreateModel(
            name='CardName',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.TextField()),
                ('card', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='names', to='cards.card')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('key', 'card'), name='card_name')],
            },
        ),
        migrations.AddIndex(
            model_name='printing',
            index=models.Index(fields=['game', 'folded_set_code'], name='printing_by_set'),
        ),
        migrations.AddConstraint(
            model_name='printing',
            constraint=models.UniqueConstraint(fields=('game', 'key'), name='printing_key'),
        ),
        migrations.AddConstraint(
            model_name='printingid',
            constraint=models.UniqueConstraint(fields=('value', 'printing'), name='printing_id'),
        ),
    ]
