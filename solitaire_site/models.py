from django.db import models


class KeyFingerprint(models.Model):
    """One row, which says what secret key this database goes with. See secret_key.py."""

    value = models.CharField(max_length=64, blank=True)
    """Empty if the database had players before fingerprints were kept."""

    def __str__(self) -> str:
        return self.value
