"""Apart from the rows' change, since PostgreSQL alters no table that has checks pending."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0013_paid_hints")]
    operations = [
        migrations.RemoveField("hintplan", "paid_at"),
        migrations.RemoveField("hintplan", "covers"),
        migrations.RemoveField("game", "hinted"),
    ]
