"""Reads deals and files of games in the forms of docs/interfaces.md, and refuses all others."""

from games.formats.deals import recognise
from games.formats.files import Entry, read_file
from games.formats.links import rules_in_query
from games.formats.reading import Form, GameRecord, Reading
from games.formats.table_lines import is_in_play
from games.formats.tables import read_table, write_table
