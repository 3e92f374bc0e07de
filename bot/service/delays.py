"""Stops a game's clock while its players are waiting for the bot, and gives them the time back."""

from collections.abc import Sequence

from bot.render.message import note
from bot.render.scene import phase_name
from bot.render.times import duration, moment
from bot.service import access, boards
from bot.service.mail import Mail
from bot.service.table import Table
from bot.storage.outbox import Pending
from bot.units import MINUTE, SECOND

WORTH_ANNOUNCING = MINUTE
WORTH_SHOWING = 10 * SECOND
"""Under this, the posted deadline is left a little early, which costs nobody a vote."""


def update(t: Table, waiting: Sequence[Pending]) -> bool:
    """Starts or ends the wait. True if it ended, which may have queued messages."""
    game, now = t.game, t.turn.now
    if t.running and _is_held_up(t, waiting):
        game.waiting_since = game.waiting_since or now
        return False
    if game.waiting_since is None:
        return False
    waited = now - game.waiting_since
    t.give_back_lost_time()
    game.waiting_since = None
    t.store.timers.changed()
    # A game that is catching up says so when it is done.
    if game.behind_since is None and not announce(t, "held-up") and waited >= WORTH_SHOWING:
        boards.refresh_phase_post(t)
    return True


def _is_held_up(t: Table, waiting: Sequence[Pending]) -> bool:
    """Only what every player gets may count, or the length of a phase would depend on a secret."""
    town = t.channels.get("town")
    if town is None or town.applied is None:
        return True
    if any(row.opens_a_phase or (row.channel == "town" and row.is_failing) for row in waiting):
        return True
    is_late = t.game.waiting_since is not None or town.failures > 0
    return is_late and town.applied != access.wanted(t)["town"].stored()


def announce(t: Table, key: str) -> bool:
    """Tells town of the time that was added, once that is enough to matter."""
    game = t.game
    if not t.running or game.outage < WORTH_ANNOUNCING or t.stopped_since() is not None:
        return False
    lost, until = duration(game.outage // SECOND * SECOND), moment(game.deadline_at or 0)
    Mail(t).town(note(key, lost=lost, phase=phase_name(t.phase), until=until))
    boards.refresh_all(t)
    game.outage = 0
    return True
