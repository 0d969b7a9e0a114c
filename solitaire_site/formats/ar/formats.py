"""What Django lacks for Arabic with the digits 0 to 9. The week begins on Saturday."""

DATE_FORMAT = "j F Y"
DATETIME_FORMAT = "j F Y، H:i"
FIRST_DAY_OF_WEEK = 6
DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3
