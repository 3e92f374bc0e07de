"""Tells a game's hosts why Discord refuses the bot, and how to mend that."""

from bot.render.catalogue import say
from bot.render.message import Message
from bot.render.text.markup import Md
from bot.service.game.context import GameContext
from bot.service.platform import PlatformError
from bot.service.recovery.outages import REREAD

PERMISSIONS = "permissions"
CAUSES = ("two-factor", "channel-cap", "quarantine")
"""Those with advice of their own."""


def wording(cause: str) -> Md:
    return say(f"advice.{cause if cause in CAUSES else PERMISSIONS}")


def warn(game: GameContext, error: PlatformError) -> None:
    """Once for each cause, until it is mended. A quarantined bot cannot DM, so that is said in town."""
    cause = error.refusal or PERMISSIONS
    if game.row.warned_of == cause:
        return
    game.row.warned_of = cause
    if cause == "quarantine":
        game.outbox.town(Message(wording(cause)))
    else:
        game.outbox.every_host(Message(wording(cause)))


def mended(game: GameContext) -> None:
    """A bot that was shut out of town heard nothing from it either, so the game reads what it missed."""
    row = game.row
    if row.warned_of == PERMISSIONS and row.waiting_since:
        game.store.timers.hold(row.id, row.waiting_since - REREAD)
    row.warned_of = None
