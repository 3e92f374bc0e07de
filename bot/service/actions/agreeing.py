"""The buttons of a request."""

from bot.render.message import refusal
from bot.service import authority, petitions
from bot.service.registry import action
from bot.service.table import Table
from bot.service.turn import Reply
from bot.storage.tables import NoteRow


@action("agree", control=True)
def agree(t: Table, key: str) -> Reply:
    row = _open_request(t, key)
    return petitions.agree(t, row) if row else refusal("petition-closed")


@action("withdraw", control=True)
def withdraw(t: Table, key: str) -> Reply:
    row = _open_request(t, key)
    return petitions.withdraw(t, row) if row else refusal("petition-closed")


def _open_request(t: Table, key: str) -> NoteRow | None:
    petitions.close_outdated(t)
    row = t.store.texts.note(t.game.id, "petition", key)
    return row if row and row.open and not _is_now_a_hosts(t, row) else None


def _is_now_a_hosts(t: Table, row: NoteRow) -> bool:
    """A host who does not play may have arrived since it was asked, and then it is theirs to decide."""
    return not row.data.get("hosted") and not authority.allows(t, row.data["intent"]["action"])
