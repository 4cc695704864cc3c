from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("poker_plugin", "0002_scores")]

    operations = [
        migrations.RemoveConstraint(model_name="score", name="poker_one_score"),
        migrations.AddField(
            model_name="score", name="name", field=models.CharField(db_default="", max_length=60)
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(
                fields=("character", "bank", "game", "name"), name="poker_one_score_a_name"
            ),
        ),
    ]
