"""What the clock does, and the host's tools for it."""

from dataclasses import replace

from bot.render import say, town
from bot.render.markup import fill, moment, relative, span
from bot.render.message import note
from bot.render.scene import phase_name
from bot.service import authority, boards, clock, limits, moves, timing
from bot.service.mail import Mail
from bot.service.registry import Choice, action, hosting_play, prompt, running, timer
from bot.service.table import Table
from bot.service.turn import Reply, denied
from engine.commands import EndPhase
from engine.views import public_view


@timer("deadline")
def deadline(t: Table, _: int) -> None:
    moves.play(t, EndPhase())


@timer("warning")
def warn(t: Table, _: int) -> None:
    scene = t.scene
    soon = fill(say.ENDS_SOON, phase=phase_name(t.phase), when=relative(t.game.deadline_at or 0))
    if t.phase.kind == "day":
        _post_count(t, soon)
        return
    # Everyone who is not Ready, with a power or without.
    reminder = note(say.REMINDER, soon=soon).with_buttons(*town.phase_buttons(scene)[:2])
    for seat in sorted(t.state.alive - t.state.ready):
        Mail(t).seat(seat, reminder)


@timer("count")
def periodic_count(t: Table, _: int) -> None:
    _post_count(t)


def _post_count(t: Table, text: str = "") -> None:
    game, mail = t.game, Mail(t)
    t.store.timers.cancel(game.id, "count")
    game.counts_pinned += 1
    mail.town(replace(town.vote_count(t.scene, public_view(t.state)), text=text), f"count:{game.counts_pinned}")
    mail.pin(f"count:{game.counts_pinned}")
    if game.counts_pinned > 1:
        mail.pin(f"count:{game.counts_pinned - 1}", pinned=False)


@action("advance", hosting_play)
def advance(t: Table) -> Reply:
    authority.require_neutral_host(t)
    t.require_running()
    phase = phase_name(t.phase)
    choice = Choice(f"End {phase} now", t.bound(skip()), "danger")
    return prompt(t.turn, note(say.CONFIRM_ADVANCE, phase=phase), [choice])


@action("skip", hosting_play, control=True)
def skip(t: Table) -> Reply:
    """Always bound to a phase, so that a second press, or a deadline just before it, cannot end the next one too."""
    authority.require_neutral_host(t)
    t.require_running()
    authority.log_tool(t, "advance", phase_name(t.phase))
    Mail(t).town(note(say.ADVANCED, phase=phase_name(t.phase)))
    moves.play(t, EndPhase())
    return note(say.DONE)


@action("extend", hosting_play)
def extend(t: Table, length: str) -> Reply:
    needs_majority = authority.needs_majority(t)
    extra = timing.parse_span(length)
    until = max(t.game.deadline_at or 0, t.clock) + extra
    if until - t.clock > 2 * limits.LONGEST_SPAN:
        raise denied(say.TOO_FAR, limit=span(2 * limits.LONGEST_SPAN))
    if needs_majority:
        return authority.petition(t, extend(length), fill(say.WISH_EXTEND, phase=phase_name(t.phase), by=span(extra)))
    clock.set_deadline(t, until)
    authority.log_tool(t, "extend", span(extra))
    return _announce(t, say.EXTENDED_PAUSED if t.game.paused_at else say.EXTENDED, by=span(extra))


@action("pause", hosting_play)
def pause(t: Table) -> Reply:
    authority.require_host(t)
    t.require_running()
    moves.require_caught_up(t)
    if t.game.paused_at is not None:
        raise denied(say.ALREADY_PAUSED)
    clock.pause(t)
    authority.log_tool(t, "pause")
    return _announce(t, say.NOW_PAUSED, left=span(max(0, (t.game.deadline_at or 0) - t.clock)))


@action("resume-button", running, control=True)
def press_resume(t: Table) -> Reply:
    """The living can outvote a pause, so that no host can freeze a game, or leave it frozen."""
    if t.game.paused_at is None:
        raise denied(say.NOT_PAUSED)
    if t.is_host:
        return resume.run(t)
    if t.me not in t.state.alive:
        raise denied(say.ONLY_LIVING_AGREE)
    return authority.petition(t, resume(), fill(say.WISH_RESUME))


@action("resume", hosting_play)
def resume(t: Table) -> Reply:
    if not t.turn.approved:
        authority.require_host(t)
    t.require_running()
    if t.game.paused_at is None:
        raise denied(say.NOT_PAUSED)
    clock.resume(t)
    authority.close_petitions(t, action=resume.name)
    authority.log_tool(t, "resume")
    return _announce(t, say.RESUMED)


def _announce(t: Table, template: str, **values: object) -> Reply:
    message = note(template, phase=phase_name(t.phase), until=moment(t.game.deadline_at or 0), **values)
    if t.game.paused_at is not None:
        message = message.with_buttons(t.scene.button("Resume", "resume-button", style="primary"))
    Mail(t).town(message)
    boards.refresh_all(t)
    return message
