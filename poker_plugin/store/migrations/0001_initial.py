import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Bank",
            fields=[
                (
                    "object_id",
                    models.BigIntegerField(primary_key=True, serialize=False),
                ),
                ("opened", models.DateTimeField(auto_now_add=True)),
                ("closed", models.BooleanField(default=False)),
                ("money", models.CharField(default="", max_length=8)),
                ("refilled", models.FloatField(null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Exclusion",
            fields=[
                (
                    "patron",
                    models.CharField(max_length=40, primary_key=True, serialize=False),
                ),
                ("break_until", models.FloatField(default=0)),
                ("banned", models.CharField(default="", max_length=200)),
                (
                    "by",
                    models.CharField(db_column="made_by", default="", max_length=200),
                ),
                ("reason", models.CharField(default="", max_length=200)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Account",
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
                ("kind", models.CharField(max_length=8)),
                ("owner", models.BigIntegerField(default=0)),
                (
                    "table",
                    models.BigIntegerField(db_column="table_id", db_index=True, default=0),
                ),
                ("balance", models.BigIntegerField(default=0)),
                ("closed", models.BooleanField(default=False)),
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
            },
        ),
        migrations.CreateModel(
            name="Posting",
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
                ("kind", models.CharField(max_length=16)),
                ("table", models.BigIntegerField(db_column="table_id", default=0)),
                ("note", models.CharField(default="", max_length=200)),
                (
                    "by",
                    models.CharField(db_column="made_by", default="", max_length=200),
                ),
                ("time", models.DateTimeField(auto_now_add=True, db_index=True)),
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
            },
        ),
        migrations.CreateModel(
            name="Entry",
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
                ("amount", models.BigIntegerField()),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="poker_plugin.account",
                    ),
                ),
                (
                    "posting",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="poker_plugin.posting",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="TableRow",
            fields=[
                (
                    "object_id",
                    models.BigIntegerField(primary_key=True, serialize=False),
                ),
                ("version", models.BigIntegerField(default=0)),
                ("state", models.TextField()),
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
            },
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "character",
                    models.BigIntegerField(
                        db_column="character_id", primary_key=True, serialize=False
                    ),
                ),
                ("patron", models.CharField(max_length=40)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="poker_plugin.tablerow",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HandRow",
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
                ("number", models.BigIntegerField()),
                ("data", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="poker_plugin.tablerow",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Allowance",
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
                ("patron", models.CharField(max_length=40)),
                ("started", models.BooleanField(default=False)),
                ("topped_up", models.FloatField(null=True)),
                ("won_on", models.IntegerField(default=0)),
                ("won", models.BigIntegerField(default=0)),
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
                "constraints": [
                    models.UniqueConstraint(
                        fields=("patron", "bank"), name="poker_one_allowance_each"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.UniqueConstraint(
                fields=("owner", "kind", "bank", "table"), name="poker_one_account_each"
            ),
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.CheckConstraint(
                condition=models.Q(("balance__gte", 0), ("kind", "issuer"), _connector="OR"),
                name="poker_no_overdraft",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["account", "id"], name="poker_entries_in_order"),
        ),
        migrations.AddConstraint(
            model_name="handrow",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="poker_one_hand"),
        ),
    ]
