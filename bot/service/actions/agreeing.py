"""The Agree button of a request."""

from bot.render import say
from bot.service import authority, petitions
from bot.service.registry import action
from bot.service.table import Table
from bot.service.turn import Reply, denied


@action("agree", control=True)
def agree(t: Table, key: str) -> Reply:
    row = t.store.texts.note(t.game.id, "petition", key)
    # A host who does not play may have arrived since, and then it is theirs to decide.
    if row is None or not row.open or not authority.allows(t, row.data["intent"]["action"]):
        raise denied(say.PETITION_CLOSED)
    return petitions.agree(t, row)
