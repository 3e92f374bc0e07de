"""Sets who may use each of a game's channels, one channel at a time."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.render.scene import phase_key, phase_name
from bot.service import access, advice
from bot.service.actions.server_setup import forget_player_role
from bot.service.platform import Access, Platform, PlatformError
from bot.service.table import Table
from bot.service.timing import retry_wait
from bot.service.turn import Turn
from bot.storage.news import Lane

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Change:
    kind: str
    channel_id: int
    wanted: Access
    retry_at: int


def changes(t: Table) -> list[Change]:
    """Town comes first, since its lock is the one that players are waiting for."""
    wanted = access.wanted(t)
    return [
        Change(kind, row.channel_id, wanted[kind], row.retry_at)
        for kind in sorted(wanted, key=lambda kind: kind != "town")
        if (row := t.channels.get(kind)) and row.applied != wanted[kind].stored()
    ]


async def apply(platform: Platform, lane: Lane, change: Change) -> Callable[[Turn], None]:
    failure = None
    try:
        await platform.set_access(lane.guild_id or 0, change.channel_id, change.wanted)
    except PlatformError as error:
        failure = error

    def settle(turn: Turn) -> None:
        t = Table.of_lane(turn, lane)
        row = t.channels.get(change.kind) if t else None
        if t is None or row is None or row.channel_id != change.channel_id:
            return
        if failure:
            row.failures += 1
            row.retry_at = turn.now + note_failure(t, failure, row.failures)
            # It may be gone, or the change may have been made after all.
            t.game.audit |= failure.kind in ("gone", "busy")
        else:
            if row.failures:
                advice.mended(t)
                turn.store.outbox.retry_now(lane)
            row.applied, row.failures = change.wanted.stored(), 0
        turn.store.lanes.set_realign(lane, True)

    return settle


def note_failure(t: Table, error: PlatformError, failures: int) -> int:
    """Returns how long to wait before trying again."""
    log.warning("A game's channels could not be put right", extra={"game": t.game.id, "cause": error})
    if error.refusal == "no-role":
        forget_player_role(t.turn, t.game.guild_id, t.game.player_role_id)
        return 0
    if error.kind in ("forbidden", "rejected"):
        advice.warn(t, error)
    return retry_wait(failures, error)


@dataclass(frozen=True, slots=True)
class Sight:
    """A server's owner sees through every lock, so a practice game records what Discord gives anyone else."""

    note_key: str
    user_id: int
    role_id: int | None
    channel_ids: dict[str, int]


def sight_to_note(t: Table) -> Sight | None:
    """Once in each phase, until one has shown what the dead are given."""
    if not (t.game.practice and t.running) or t.game.paused_at:
        return None
    seat = 0 if 0 in t.state.alive else None
    for row in t.store.texts.notes(t.game.id, "sight"):
        if row.phase == phase_key(t.phase) or (seat is None and row.seat is None):
            return None
    row = t.add_note("sight", phase_name(t.phase).plain, seat=seat)
    channel_ids = {kind: channel.channel_id for kind, channel in t.channels.items() if kind != access.CATEGORY}
    return Sight(row.key, t.seats[0].user_id or 0, t.game.player_role_id, channel_ids)


async def note_sight(platform: Platform, lane: Lane, sight: Sight) -> Callable[[Turn], None]:
    try:
        levels = await platform.ordinary_access(lane.guild_id or 0, sight.user_id, sight.role_id)
    except PlatformError as error:
        log.warning("A practice game's channels could not be looked at", extra={"game": lane.game_id, "cause": error})
        levels = {}

    def settle(turn: Turn) -> None:
        if row := turn.store.texts.note(lane.game_id or 0, "sight", sight.note_key):
            row.data = {kind: list(levels[id_]) for kind, id_ in sight.channel_ids.items() if id_ in levels}

    return settle
