"""Tells a game's hosts why Discord refuses the bot, and how to mend that."""

from bot.render.catalogue import say
from bot.render.markup import Md
from bot.render.message import Message
from bot.service.mail import Mail
from bot.service.outages import REREAD
from bot.service.platform import PlatformError
from bot.service.table import Table

PERMISSIONS = "permissions"
CAUSES = ("two-factor", "channel-cap", "quarantine")
"""Those with advice of their own."""


def wording(cause: str) -> Md:
    return say(f"advice.{cause if cause in CAUSES else PERMISSIONS}")


def warn(t: Table, error: PlatformError) -> None:
    """Once for each cause, until it is mended. A quarantined bot cannot DM, so that is said in town."""
    cause = error.refusal or PERMISSIONS
    if t.game.warned_of == cause:
        return
    t.game.warned_of = cause
    if cause == "quarantine":
        Mail(t).town(Message(wording(cause)))
    else:
        Mail(t).every_host(Message(wording(cause)))


def mended(t: Table) -> None:
    """A bot that was shut out of town heard nothing from it either, so the game reads what it missed."""
    game = t.game
    if game.warned_of == PERMISSIONS and game.waiting_since:
        t.store.timers.hold(game.id, game.waiting_since - REREAD)
    game.warned_of = None
