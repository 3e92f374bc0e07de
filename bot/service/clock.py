"""Sets a game's deadline, and the timers that hang on it."""

from bot.service import limits
from bot.service.table import Table
from bot.storage.timers import UNPAUSE
from bot.units import HOUR, SECOND

STRAGGLER_GRACE = 2 * SECOND
"""An input sent just before the deadline may still be on its way."""
STAND_IN_DELAY = 3 * SECOND
_PHASE_TIMERS = ("deadline", "warning", "count", "prod", "stand-ins", "idle", "lapse")


def open_phase(t: Table, length: int | None = None) -> None:
    game = t.game
    game.openings += 1
    game.opened_at, game.outage = t.turn.now, 0
    # The clock starts once the phase's post and its DMs have arrived.
    game.waiting_since = t.turn.now
    t.store.lanes.wake(t.lane, t.turn.now, realign=True)
    t.store.timers.cancel(game.id, *_PHASE_TIMERS)
    set_deadline(t, t.clock + length if length else t.settings.deadline(t.phase.kind, t.clock))
    mind_the_quiet(t)
    call_stand_ins(t)


def set_deadline(t: Table, at: int) -> None:
    t.game.deadline_at = at
    t.set_timer("deadline", at + STRAGGLER_GRACE)
    if at - _warning_lead(t) > t.clock:
        t.set_timer("warning", at - _warning_lead(t))


def _warning_lead(t: Table) -> int:
    return min(HOUR, t.settings.length(t.phase.kind) // 5)


def leave_room_for_stragglers(t: Table) -> None:
    """Inputs that were waiting for the game to catch up go ahead of a deadline that passed meanwhile."""
    if (due_at := t.store.timers.due_at(t.game.id, "deadline")) and due_at < t.clock + SECOND:
        t.set_timer("deadline", t.clock + SECOND)


def note_signup_activity(t: Table) -> None:
    if t.game.status == "signup":
        t.store.timers.cancel(t.game.id, "lapse")
        t.set_timer("idle", t.turn.now + limits.IDLE_SIGNUP)


def pause(t: Table) -> None:
    t.game.paused_at = t.turn.now
    mind_the_quiet(t)


def resume(t: Table) -> None:
    game = t.game
    lost = t.turn.now - t.clock
    t.store.timers.cancel(game.id, UNPAUSE)
    t.store.timers.shift(game.id, lost)
    game.deadline_at = (game.deadline_at or 0) + lost
    game.paused_at = None
    # Players drift away during a pause, and whoever ends it must not have the last seconds to themselves.
    fair = t.turn.now + max(_warning_lead(t), min(lost, t.settings.length(t.phase.kind) // 4))
    if game.deadline_at < fair:
        set_deadline(t, fair)
    mind_the_quiet(t)


def mind_the_quiet(t: Table) -> None:
    """Silence counts towards a prod only while town is open."""
    game, now = t.game, t.turn.now
    if not t.town_is_open:
        game.hushed_at = game.hushed_at or now
        return
    if game.hushed_at is not None:
        for seat in t.seats:
            seat.quiet_since += now - max(game.hushed_at, seat.quiet_since)
        game.hushed_at = None
    if due := prods_due(t):
        t.set_timer("prod", min(due.values()))


def prods_due(t: Table) -> dict[int, int]:
    """When each player who can be prodded will have been quiet for too long."""
    patience = t.settings.length("prod-after")
    if not patience or t.game.practice:
        return {}
    return {
        seat.number: max(seat.quiet_since, seat.away_until) + patience
        for seat in t.seats
        if seat.number in t.state.alive - t.state.suspended and seat.vacancy is None
    }


def call_stand_ins(t: Table) -> None:
    if t.game.practice and t.running:
        t.set_timer("stand-ins", t.clock + STAND_IN_DELAY)
