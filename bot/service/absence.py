"""A server that is unavailable, or has removed the bot, is an outage for its games. After a week they are over."""

import logging
from collections.abc import Collection

from bot.render.message import note
from bot.render.times import duration
from bot.service import access, ending, limits, moves
from bot.service.mail import Mail
from bot.service.outages import REREAD
from bot.service.platform import Platform
from bot.service.registry import timer
from bot.service.table import Table
from bot.service.turn import Turn
from bot.storage.timers import ABANDON
from engine.commands import Conclude

log = logging.getLogger(__name__)


def reconcile(turn: Turn, platform: Platform, shards: Collection[int]) -> None:
    for game_id, guild_id, away_since in turn.store.games.with_channels(shards):
        if platform.has_server(guild_id) is (away_since is not None) and (game := turn.store.games.by_id(game_id)):
            (_come_back if away_since else _go_away)(Table(turn, game))


def _go_away(t: Table) -> None:
    log.warning("A game's server is unavailable, or has removed the bot", extra={"game": t.game.id})
    # One that has not caught up since an outage may have been away ever since.
    t.game.away_since = (t.game.behind_since and t.game.repaid_until) or t.turn.now
    if t.live:
        t.set_timer(ABANDON, t.turn.now + limits.LONGEST_ABSENCE)


def _come_back(t: Table) -> None:
    game, timers = t.game, t.store.timers
    log.info("A game's server is back", extra={"game": game.id})
    t.give_back_lost_time()
    timers.hold(game.id, (game.away_since or 0) - REREAD)
    timers.cancel(game.id, ABANDON)
    game.away_since = None
    access.look_again(t)


@timer(ABANDON)
def call_off(t: Table, _: int) -> None:
    """Town's messages are kept for a return. The DMs would be about a game that is over by then."""
    Mail(t).town(note("abandoned", length=duration(limits.LONGEST_ABSENCE)))
    if t.running:
        moves.play(t, Conclude("aborted", None))
    else:
        ending.stop(t)
    for row in t.store.outbox.pending(t.lane):
        if row.user_id:
            row.status = "cancelled"
