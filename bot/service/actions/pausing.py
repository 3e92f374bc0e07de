"""Pausing a game, and resuming it."""

from bot.render.catalogue import say
from bot.render.message import Message, note, pinging
from bot.render.scene import phase_name
from bot.render.times import duration, moment
from bot.service import authority, boards, clock, limits, moves, petitions, timing
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import action, timer
from bot.service.table import Table
from bot.service.turn import Reply, denied
from bot.storage.timers import UNPAUSE
from bot.units import DAY, span


@action("pause")
def pause(t: Table, length: str | None = None) -> Reply:
    moves.require_caught_up(t)
    if t.game.paused_at is not None:
        raise denied("already-paused")
    if authority.must_ask(t, "pause"):
        wanted = timing.parse_span(length) if length else min(DAY, t.settings.length("day"))
        asked = petitions.sayable_length(t, wanted)
        return petitions.ask(t, pause(span(asked)), say("wish.pause", length=duration(asked)))
    lasts = timing.parse_span(length) if length else limits.LONGEST_SPAN
    clock.pause(t)
    t.set_timer(UNPAUSE, until := t.turn.now + lasts)
    petitions.close_those_for(t, pause.name)
    petitions.close_outdated(t)
    log_tool(t, "pause", duration(lasts).plain)
    left = duration(max(0, (t.game.deadline_at or 0) - t.clock))
    message = note("now-paused", phase=phase_name(t.phase), left=left, until=moment(until))
    Mail(t).town(message := with_resume_button(t, message))
    boards.refresh_all(t)
    return message


def with_resume_button(t: Table, message: Message) -> Message:
    return message.with_buttons(t.scene.button("resume-button", style="primary"))


@action("resume")
def resume(t: Table) -> Reply:
    """The living can ask for this under any host, so that none can leave a game frozen."""
    if t.game.paused_at is None:
        raise denied("not-paused")
    if authority.must_ask(t, "resume"):
        return petitions.ask(t, resume(), say("wish.resume"))
    log_tool(t, "resume")
    return _resume(t)


@action("resume-button", control=True)
def press_resume(t: Table) -> Reply:
    return resume.run(t)


@timer(UNPAUSE)
def end_pause(t: Table, _: int) -> None:
    _resume(t)


def _resume(t: Table) -> Message:
    clock.resume(t)
    petitions.close_those_for(t, resume.name)
    message = note("resumed", phase=phase_name(t.phase), until=moment(t.game.deadline_at or 0))
    Mail(t).town(pinging(message, filter(None, (t.seats[seat].user_id for seat in sorted(t.state.alive)))))
    boards.refresh_all(t)
    return message
