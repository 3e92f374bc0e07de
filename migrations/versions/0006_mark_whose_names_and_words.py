"""Mark whose names and words the stored messages hold, give each its plain text, and tell why a seat is open."""

import re
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_people = sa.table("people", *map(sa.column, ("game_id", "user_id", "name")))
_seats = sa.table("seats", *map(sa.column, ("game_id", "number", "user_id")), sa.column("aliases", sa.JSON))
_outbox = sa.table(
    "outbox", *map(sa.column, ("id", "game_id", "channel")), sa.column("body", sa.JSON(none_as_null=True))
)
_notes = sa.table(
    "notes",
    *map(sa.column, ("key", "game_id", "kind", "user_id", "seat", "phase", "text", "at")),
    sa.column("data", sa.JSON),
    sa.column("open", sa.Boolean),
)


def upgrade() -> None:
    op.add_column("posts", sa.Column("withheld", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute("UPDATE posts SET withheld = deleted")
    op.create_index("ix_notes_user_id", "notes", ["user_id"])
    op.execute(
        "UPDATE seats SET vacancy = 'gone' WHERE vacancy = 'left' AND EXISTS (SELECT 1 FROM people "
        "WHERE people.game_id = seats.game_id AND people.user_id = seats.user_id AND people.departed)"
    )
    connection = op.get_bind()
    for game_id in connection.scalars(sa.text("SELECT DISTINCT game_id FROM people")).all():
        _mark_messages(connection, game_id, _owners_of_names(connection, game_id))


def _owners_of_names(connection: sa.Connection, game_id: int) -> dict[str, int]:
    """It also notes which aliases are the names of earlier holders."""
    people = connection.execute(sa.select(_people).where(_people.c.game_id == game_id))
    owners = {person.name: person.user_id for person in people}
    for seat in connection.execute(sa.select(_seats).where(_seats.c.game_id == game_id)).all():
        for place, alias in enumerate(seat.aliases):
            if alias in owners:
                key = f"aliases-{game_id}-{seat.number}-{place}"
                note = {
                    "key": key,
                    "game_id": game_id,
                    "kind": "aliases",
                    "user_id": owners[alias],
                    "seat": seat.number,
                }
                connection.execute(
                    sa.insert(_notes).values(**note, phase="", text="", data={"aliases": [alias]}, open=False, at=0)
                )
            elif seat.user_id:
                owners[alias] = seat.user_id
    return owners


def _mark_messages(connection: sa.Connection, game_id: int, owners: dict[str, int]) -> None:
    """These messages can only be judged by their text, so that is done here, once."""
    forms = {re.sub(r"[\\*_~`|\[\]<]", r"\\\g<0>", name): user_id for name, user_id in owners.items()}
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    # A name is in bold, in a list or at the end of a line. So a player called Mafia is not found in "Mafia Goon".
    names = re.compile(rf"""(?<![^\W_])(?:{either})(?=\*\*|,|"|$| and )""")
    for row in connection.execute(sa.select(_outbox).where(_outbox.c.game_id == game_id)).all():
        if row.body:
            body = _marked(row.body, names, forms)
            body |= {"plain": _plain(body)} if row.channel else {}
            connection.execute(sa.update(_outbox).where(_outbox.c.id == row.id).values(body=body))


def _plain(body: dict[str, Any]) -> str:
    """What a transcript shows of a message whose markdown alone was stored."""
    markdown = "\n".join(
        filter(None, ("" if body.get("pings") else body.get("text"), body.get("title"), body.get("body")))
    )
    dated = re.sub(
        r"(?<!\\)<t:(\d+):[fR]>(?: \(<t:\d+:R>\))?",
        lambda moment: f"{datetime.fromtimestamp(int(moment[1]), UTC):%Y-%m-%d %H:%M}",
        markdown,
    )
    return re.sub(r"\\(.)|\*\*|__", lambda match: match[1] or "", dated)


def _marked(body: dict[str, Any], names: re.Pattern[str], owners: dict[str, int]) -> dict[str, Any]:
    """A quotation is taken to be by whoever is named first in the last line before it that names anyone."""
    marked, author = dict(body), None
    for part in ("addressee", "text", "title", "body"):
        lines = []
        for line in body.get(part, "").split("\n"):
            if line.startswith("> "):
                lines.append(f"> \ufdd0words{author}\ufdd1{line[2:]}\ufdd2" if author else line)
            else:
                author = owners[first[0]] if (first := names.search(line)) else author
                lines.append(names.sub(lambda name: f"\ufdd0name{owners[name[0]]}\ufdd1{name[0]}\ufdd2", line))
        if part in body:
            marked[part] = "\n".join(lines)
    return marked
