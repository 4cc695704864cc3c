from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("poker_plugin", "0003_score_names")]

    operations = [
        migrations.CreateModel(
            name="NewsRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("character", models.BigIntegerField(db_column="character_id", db_index=True)),
                ("table", models.BigIntegerField(db_column="table_id")),
                ("data", models.TextField()),
            ],
            options={"abstract": False},
        ),
    ]
