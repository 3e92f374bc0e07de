"""The Agree button of a request."""

from bot.service import authority, petitions
from bot.service.registry import action
from bot.service.table import Table
from bot.service.turn import Reply, denied
from bot.storage.tables import NoteRow


@action("agree", control=True)
def agree(t: Table, key: str) -> Reply:
    row = t.store.texts.note(t.game.id, "petition", key)
    if row is None or not row.open or _is_now_a_hosts(t, row):
        raise denied("petition-closed")
    return petitions.agree(t, row)


def _is_now_a_hosts(t: Table, row: NoteRow) -> bool:
    """A host who does not play may have arrived since it was asked, and then it is theirs to decide."""
    return not row.data.get("hosted") and not authority.allows(t, row.data["intent"]["action"])
