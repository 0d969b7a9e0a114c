"""Reads deals and files of games in the forms of docs/interfaces.md, and refuses all others.

>>> from games.formats import recognise
>>> reading = recognise("Draw 3\\nGreen Felt 12345")
>>> print(reading.form, reading.draw)
a Green Felt game number 3
"""

from games.formats.deals import recognise
from games.formats.files import Entry, read_file
from games.formats.reading import Form, GameRecord, Reading
