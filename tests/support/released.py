"""The setup files that games of the first release stored. They have no card or rules text of their own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.service import library

_DATABASE = Path(__file__).parents[1] / "fixtures" / "games-0001.sqlite"

with closing(sqlite3.connect(f"{_DATABASE.as_uri()}?immutable=1", uri=True)) as _connection:
    RELEASED = {library.load(text).name: text for (text,) in _connection.execute("select setup_source from games")}
