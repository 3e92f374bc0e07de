"""What the clock does, and the host's tools for it."""

from bot.render import town
from bot.render.catalogue import label, say
from bot.render.message import note
from bot.render.scene import phase_name
from bot.render.times import duration, moment, relative
from bot.service import authority, boards, clock, limits, moves, petitions, timing
from bot.service.actions.pausing import with_resume_button
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, prompt, timer
from bot.service.table import Table
from bot.service.turn import Reply, denied
from bot.units import span
from engine.commands import EndPhase


@timer("deadline")
def deadline(t: Table, _: int) -> None:
    moves.play(t, EndPhase())


@timer("warning")
def warn(t: Table, _: int) -> None:
    scene = t.scene
    end = {"phase": phase_name(t.phase), "when": relative(t.game.deadline_at or 0)}
    if t.phase.kind == "day":
        boards.post_count(t, say("ends-soon", **end))
        return
    # Everyone who is not Ready, with a power or without.
    reminder = note("reminder", **end).with_buttons(*town.phase_buttons(scene)[:2])
    for seat in sorted(t.state.alive - t.state.ready):
        Mail(t).seat(seat, reminder)


@timer("count")
def periodic_count(t: Table, _: int) -> None:
    boards.post_count(t)


@action("advance")
def advance(t: Table) -> Reply:
    if authority.must_ask(t, "advance"):
        return skip.run(t)
    phase = phase_name(t.phase)
    choice = Choice(label("end-phase", phase=phase), t.bound(skip()), "danger")
    return prompt(t.turn, note("confirm-advance", phase=phase), [choice])


@action("skip", control=True)
def skip(t: Table) -> Reply:
    """Always bound to a phase, so that a second press, or a deadline just before it, cannot end the next one too."""
    phase = phase_name(t.phase)
    if authority.must_ask(t, "skip"):
        # A majority that could end a night could end it before the rest had acted.
        if t.phase.kind != "day":
            raise denied("only-ready-ends-nights")
        petitions.require_open_town(t)
        return petitions.ask(t, skip(), say("wish.advance", phase=phase))
    log_tool(t, "advance", phase.plain)
    Mail(t).town(note("advanced-by-majority" if t.turn.approved else "advanced", phase=phase))
    moves.play(t, EndPhase())
    return note("done")


@action("extend")
def extend(t: Table, length: str) -> Reply:
    must_ask, phase, extra = authority.must_ask(t, "extend"), phase_name(t.phase), timing.parse_span(length)
    extra = petitions.sayable_length(t, extra) if must_ask else extra
    until = max(t.game.deadline_at or 0, t.clock) + extra
    if until - t.clock > 2 * limits.LONGEST_SPAN:
        raise denied("too-far", limit=duration(2 * limits.LONGEST_SPAN))
    if must_ask:
        return petitions.ask(t, extend(span(extra)), say("wish.extend", phase=phase, by=duration(extra)))
    clock.set_deadline(t, until)
    log_tool(t, "extend", duration(extra).plain)
    if t.game.paused_at is None:
        message = note("extended", phase=phase, by=duration(extra), until=moment(until))
    else:
        message = with_resume_button(t, note("extended-paused", phase=phase, by=duration(extra)))
    Mail(t).town(message)
    boards.refresh_all(t)
    return message
