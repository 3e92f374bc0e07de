"""`/host undo`: takes back the latest end of a phase, or removal, and all that followed it."""

from dataclasses import replace

from bot.render import hosting
from bot.render.catalogue import label, say
from bot.render.message import note
from bot.render.scene import phase_name
from bot.service import boards, clock, moves, petitions, screening, timing, vacancies
from bot.service.actions import edits
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, prompt
from bot.service.table import Table
from bot.service.turn import Reply, denied
from engine import events as ev
from engine import notices as told
from engine.commands import SetReady
from engine.history import undo
from engine.state import State
from engine.views import public_view, seat_view, team_view


def _plan(t: Table) -> tuple[ev.Undone, State]:
    moves.require_caught_up(t)
    decisions = t.store.games.decisions(t.game)
    undone = undo(decisions)
    return undone, t.replayed([*(event for decision in decisions for event in decision), undone])


@action("undo")
def preview(t: Table, length: str | None = None) -> Reply:
    undone, back = _plan(t)
    lost = [event for sequence, event in t.history() if sequence > undone.to]
    rows = [row for row in t.store.outbox.since(t.game.id, undone.to) if row.status != "cancelled"]
    sent = [row for row in rows if row.status == "sent" or (row.status == "pending" and row.tried_at)]
    informed = {t.seat_of(row.user_id) for row in sent if row.user_id}
    revived = back.alive - t.state.alive
    summary = hosting.UndoPreview(
        back_to=back.phase,
        flips=[flip for flip in t.state.flips if flip.seat in revived],
        moves=sum(isinstance(event, ev.Voted | ev.Ordered | ev.TeamOrdered) for event in lost),
        town_has_seen=any(row.channel == "town" for row in sent),
        results_seen=[event.seat for event in lost if isinstance(event, ev.Learned) and event.seat in informed],
        team_has_seen=any(isinstance(event, ev.TeamLearned) for event in lost) and bool(sent),
        gasped=[event.seat for event in lost if isinstance(event, ev.GaspClosed) and event.used],
        spoiled=[seat for seat in revived if (user := t.seats[seat].user_id) and t.people[user].spoiled],
        silenced=sorted(back.suspended),
        unsent=sum(row.status == "pending" for row in rows),
        length=timing.parse_span(length) if length else t.settings.length(back.phase.kind),
    )
    choice = Choice(label("undo"), t.bound(confirm(undone.to, length)), "danger")
    return prompt(t.turn, hosting.undo_preview(t.scene, summary), [choice])


@action("undo-confirm")
def confirm(t: Table, to: int, length: str | None) -> Reply:
    undone, back = _plan(t)
    if undone.to != to:
        raise denied("undo-outdated")
    for row in t.store.outbox.since(t.game.id, to):
        if row.status == "pending":
            row.status = "cancelled"
    revived = back.alive - t.state.alive
    t.record([undone], back)
    # Or one stale Ready too many would end the night again at once.
    for seat in sorted(back.ready - back.suspended):
        moves.play(t, SetReady(seat, ready=False))
    for seat in revived:
        t.store.timers.cancel(t.game.id, "gasp", seat=seat)
    petitions.close(t)
    boards.retire_undone(t, to)
    clock.open_phase(t, timing.parse_span(length) if length else None)
    log_tool(t, "undo", say("tool-detail.undo", phase=phase_name(t.phase)))
    Mail(t).town(hosting.undone(t.scene, sorted(revived), sorted(back.suspended)))
    _reopen(t)
    for seat in sorted(back.suspended):
        edits.tell_the_silenced(t, seat, say("still-silenced"))
        Mail(t).hosts(edits.with_verdicts(t, seat, note("silenced-for-hosts", name=t.scene.name(seat))), waiting=True)
    _mind_the_revived(t, sorted(revived))
    return note("done")


def _reopen(t: Table) -> None:
    state, by_day = t.state, t.phase.kind == "day"
    briefings: list[told.SeatNotice] = [
        told.Briefing(seat_view(state, seat), t.phase, False, ()) for seat in sorted(state.alive) if not by_day
    ]
    teams: list[told.TeamNotice] = [told.TeamBriefing(team_view(state, group), False, ()) for group in t.setup.groups]
    for seat in sorted(state.alive):
        # At night the panel that follows makes the sound.
        undone = note("undone-dm", phase=phase_name(t.phase), town=t.scene.room("town"))
        Mail(t).seat(seat, replace(undone, silent=not by_day))
    moves.announce(t, told.Notices([told.PhaseOpened(public_view(state))], briefings, teams, []))
    if by_day:
        boards.post_count(t, say("votes-that-stand"))
    else:
        boards.unpin_count(t)


def _mind_the_revived(t: Table, revived: list[int]) -> None:
    """While they were dead, nothing followed from their leaving the server, or from their seeing every channel."""
    present = []
    for seat in (t.seats[number] for number in revived):
        is_gone = seat.user_id is not None and t.people[seat.user_id].departed
        why = "left" if seat.vacancy == "left" else "gone" if is_gone else None
        vacancies.clear(t, seat.number)
        if why:
            vacancies.open_seat(t, seat.number, why)
        if seat.user_id and not is_gone:
            present.append(seat.user_id)
    screening.rescreen(t, present)
