import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("poker_plugin", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("character", models.BigIntegerField(db_column="character_id")),
                ("game", models.CharField(max_length=200)),
                ("played", models.BigIntegerField(default=0)),
                ("won", models.BigIntegerField(default=0)),
                ("net", models.BigIntegerField(default=0)),
                ("best", models.BigIntegerField(default=0)),
                ("worst", models.BigIntegerField(default=0)),
                (
                    "bank",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="poker_plugin.bank",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [models.Index(fields=["bank", "game", "-net"], name="poker_leaders")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("character", "bank", "game"), name="poker_one_score"
                    )
                ],
            },
        ),
    ]
