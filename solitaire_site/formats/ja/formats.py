"""Django's own has no space before the time."""

DATETIME_FORMAT = "Y年n月j日 G:i"
