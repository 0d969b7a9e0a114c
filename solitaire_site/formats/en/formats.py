"""The day comes first, and the week begins on Monday."""

DATE_FORMAT = "j F Y"
DATETIME_FORMAT = "j M Y, H:i"
MONTH_DAY_FORMAT = "j F"
FIRST_DAY_OF_WEEK = 1
SHORT_DATE_FORMAT = "j M Y"
