"""The log of what hosts, and majorities in their place, have done."""

from collections.abc import Iterable

from bot.render import hosting
from bot.render.markup import quote, shorten
from bot.render.message import Message
from bot.service.mail import Mail
from bot.service.table import Table, name_of
from bot.storage.tables import NoteRow


def log_tool(t: Table, tool: str, detail: str = "", *, seat: int | None = None, user: int | None = None) -> None:
    """Names are stored as seats and ids, so that they can be erased."""
    row = t.add_note("intervention", detail, seat=seat, tool=tool, user=user, approved=t.turn.approved)
    Mail(t).hosts(Message(intervention_text(t, row)))


def intervention_text(t: Table, row: NoteRow, later: Iterable[NoteRow] = ()) -> str:
    """A seat goes by its holder at the time: whoever the next replacement among the `later` rows took it from."""
    host, other = (t.people.get(user or 0) for user in (row.user_id, row.data["user"]))
    replaced = (step.data["user"] for step in later if (step.data["tool"], step.seat) == ("replace", row.seat))
    holder = t.people.get(next(replaced, None) or 0)
    subjects = [*([] if row.seat is None else [holder or t.seats[row.seat]]), *([other] if other else [])]
    return hosting.intervention(
        name_of(host) if host else None,
        row.data["tool"],
        [name_of(subject) for subject in subjects],
        quote(shorten(row.text, 500), row.user_id) if row.text else None,
        row.data["approved"],
    )
