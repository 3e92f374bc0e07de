"""Open seats, the waiting list's offers, and taking a seat over."""

from bot.render import say, transcript
from bot.render import seat as seat_text
from bot.render.markup import HOUR, MINUTE, bold, fill, relative
from bot.render.message import note
from bot.service import authority, boards, clock, limits, moves
from bot.service.ending import team_chat
from bot.service.mail import Mail
from bot.service.registry import action, hosting_play, living, running, timer
from bot.service.screening import channels_have_held_secrets, require_dms, screen
from bot.service.table import Table
from bot.service.turn import Reply, denied
from engine.commands import Pardon, RefusedError, Remove, SetReady, Why
from engine.reading.seat_names import seat_name
from engine.views import seat_view, told


def open_seats(t: Table) -> list[int]:
    return [seat.number for seat in t.seats if seat.vacancy and seat.number in t.state.alive] if t.running else []


def open_seat(t: Table, number: int, why: str) -> None:
    seat = t.seats[number]
    was_open, seat.vacancy = seat.vacancy, why
    if was_open:
        return
    seat.offered_to = []
    scene = t.scene
    wanted = note(say.SEAT_LEFT if why == "left" else say.SEAT_QUIET, name=scene.name(number))
    Mail(t).town(wanted.with_buttons(scene.button("Join the waiting list", "join")))
    if why == "quiet":
        Mail(t).seat(
            number, note(say.YOUR_SEAT_IS_OPEN).with_buttons(scene.button("Keep my seat", "join", style="success"))
        )
    if patience := t.settings.length("modkill-after"):
        t.set_timer("modkill", t.clock + patience, number)
    offer_next(t, number)


def close_seat(t: Table, number: int) -> None:
    _clear_vacancy(t, number)
    Mail(t).town(note(say.SEAT_KEPT, name=t.scene.name(number)))


def _clear_vacancy(t: Table, number: int) -> None:
    seat = t.seats[number]
    seat.vacancy, seat.prods, seat.quiet_since, seat.offered_to = None, 0, t.turn.now, []
    t.store.timers.cancel(t.game.id, "offer", "modkill", seat=number)
    clock.mind_the_quiet(t)


def stay(t: Table) -> Reply:
    if t.me not in open_seats(t):
        raise denied(say.ALREADY_JOINED)
    t.people[t.turn.caller.user_id].departed = False
    close_seat(t, t.me)
    return note(say.WELCOME_BACK)


@action("give-up-seat", living)
def give_up_seat(t: Table) -> Reply:
    t.require_running()
    if t.me not in t.state.alive:
        raise denied(say.DEAD_NEED_NOT_LEAVE)
    open_seat(t, t.me, "left")
    return note(say.SEAT_GIVEN_UP)


def offer_open_seats(t: Table) -> None:
    for seat in open_seats(t):
        if not t.store.timers.due_at(t.game.id, "offer", seat):
            offer_next(t, seat)


@timer("offer")
def offer_next(t: Table, number: int) -> None:
    """An offer is not taken back when it moves on: the first to accept gets the seat."""
    seat = t.seats[number]
    person = next((person for person in t.queue if person.user_id not in seat.offered_to), None)
    if person is None or number not in open_seats(t):
        t.store.timers.cancel(t.game.id, "offer", seat=number)
        return
    seat.offered_to = [*seat.offered_to, person.user_id]
    until = t.clock + min(6 * HOUR, max(2 * MINUTE, t.settings.length("day") // 8))
    t.set_timer("offer", until, number)
    scene = t.scene
    buttons = (scene.button("Accept", "accept", number, "success"), scene.button("Decline", "decline", number))
    Mail(t).user(person.user_id, note(say.OFFER, name=scene.name(number), until=relative(until)).with_buttons(*buttons))


@timer("modkill")
def remove_the_unreplaced(t: Table, number: int) -> None:
    if number not in open_seats(t) or not t.settings.length("modkill-after"):
        return
    if t.phase.kind == "pregame":
        t.set_timer("modkill", (t.game.deadline_at or t.clock) + MINUTE, number)
        return
    authority.log_tool(t, "modkill", "no replacement was found in time", seat=number)
    moves.play(t, Remove(number))


def _offered_seat(t: Table, value: str) -> int:
    number, person = int(value), t.person
    if number not in open_seats(t) or person is None or person.user_id not in t.seats[number].offered_to:
        raise denied(say.OFFER_GONE)
    return number


@action("accept", running, control=True)
def accept(t: Table, value: str) -> Reply:
    number, caller = _offered_seat(t, value), t.turn.caller
    _require_eligible(t, number, caller.user_id)
    _take_over(t, number, caller.user_id, caller.names)
    return note(say.ACCEPTED)


@action("decline", running, control=True)
def decline(t: Table, value: str) -> Reply:
    number = _offered_seat(t, value)
    if t.seats[number].offered_to[-1] == t.turn.caller.user_id:
        offer_next(t, number)
    return note(say.DECLINED)


@action("replace", hosting_play)
def replace(t: Table, number: int, user_id: int, names: list[str]) -> Reply:
    needs_majority = authority.needs_majority(t)
    if t.game.practice:
        raise denied(say.PRACTICE_IS_SOLO)
    _require_eligible(t, number, user_id)
    if needs_majority:
        wish = fill(say.WISH_REPLACE, name=t.scene.name(number), newcomer=bold(seat_name(names, ())))
        return authority.petition(t, replace(number, user_id, names), wish, number)
    if t.store.dm_channel(user_id) is None or user_id not in t.people:
        require_dms(t, user_id)
    _take_over(t, number, user_id, tuple(names))
    return note(say.DONE)


def _require_eligible(t: Table, number: int, user_id: int) -> None:
    moves.require_caught_up(t)
    if number not in t.state.alive:
        raise RefusedError(Why.TARGET_DEAD, number)
    person = t.people.get(user_id)
    if person and (person.played or person.spoiled):
        raise denied(say.SPOILED)
    screening = screen(t, [user_id])
    if screening.absent:
        raise denied(say.NOT_IN_SERVER)
    if screening.overseers and channels_have_held_secrets(t):
        raise denied(say.OVERSEER_IS_SPOILED)


def _take_over(t: Table, number: int, user_id: int, names: tuple[str, ...]) -> None:
    seat, mail = t.seats[number], Mail(t)
    old_user, old_name = seat.user_id, seat.name
    person = t.enrol(user_id, names)
    person.name = seat_name([person.name], t.taken_names)
    person.played, person.queued, person.graveyard, person.departed = True, None, None, False
    if number in t.state.ready - t.state.suspended:
        moves.play(t, SetReady(number, ready=False))
    if old_user:
        for row in t.store.outbox.pending(t.lane):
            if row.user_id == old_user:
                row.status = "cancelled"
        mail.user(old_user, note(say.YOU_WERE_REPLACED))
    seat.user_id, seat.name, seat.away_until = user_id, person.name, 0
    seat.aliases = [*seat.aliases, old_name][-limits.ALIASES :]
    _clear_vacancy(t, number)
    authority.log_tool(t, "replace", seat=number, user=old_user)
    mail.town(note(say.REPLACED, newcomer=bold(seat.name), name=bold(old_name)))
    view = seat_view(t.state, number)
    results = told(t.state, (event for _, event in t.history()), number)
    chat = transcript.chat_files(team_chat(t, view.team.group)) if view.team and t.relays(view.team.group) else ()
    mail.seat(number, seat_text.catch_up(t.scene, view, results, old_name, chat))
    boards.show_signup(t)
    boards.refresh_all(t)
    # A request to remove, pardon or replace this seat was about its last holder, and so was any edit.
    authority.close_petitions(t, seat=number)
    if number in t.state.suspended:
        moves.play(t, Pardon(number))
