"""Open seats, the waiting list, and offers of a seat."""

from bot.render.catalogue import say
from bot.render.markup import sentences
from bot.render.message import Message, note
from bot.render.times import relative
from bot.service import boards, clock
from bot.service.mail import Mail
from bot.service.table import Table
from bot.units import HOUR, MINUTE


def open_seats(t: Table) -> list[int]:
    return [seat.number for seat in t.seats if seat.vacancy and seat.number in t.state.alive] if t.running else []


def open_seat(t: Table, number: int, why: str) -> None:
    seat = t.seats[number]
    was_open = seat.vacancy
    # Someone who gave up their seat does not get it back by leaving the server and returning.
    seat.vacancy = "left" if was_open == "left" else why
    if was_open:
        return
    seat.offered_to = []
    scene, mail = t.scene, Mail(t)
    wanted = note(f"seat-open.{why}", name=scene.name(number))
    if why == "quiet" or t.may_be_announced(number, "seat-open"):
        mail.latest(f"seat:{number}", wanted.with_buttons(scene.button("join", label="join-queue")))
    Mail(t, chatter=True).hosts(note("seat-for-hosts", name=scene.name(number), waiting=len(t.queue)), waiting=True)
    if why == "quiet":
        keep = scene.button("join", style="success", label="keep-seat")
        mail.seat(number, note("your-seat-is-open").with_buttons(keep))
    if patience := t.settings.length("modkill-after"):
        t.set_timer("modkill", t.clock + patience, number)
    offer_next(t, number)


def close_seat(t: Table, number: int) -> None:
    clear(t, number)
    if t.may_be_announced(number, "seat-kept"):
        Mail(t).latest(f"seat:{number}", note("seat-kept", name=t.scene.name(number)))


def clear(t: Table, number: int) -> None:
    seat = t.seats[number]
    seat.vacancy, seat.prods, seat.quiet_since, seat.offered_to = None, 0, t.turn.now, []
    t.store.timers.cancel(t.game.id, "offer", "modkill", seat=number)
    withdraw_invitations(t, number, keep_forced=True)
    clock.mind_the_quiet(t)


def withdraw_invitations(t: Table, number: int, *, keep_forced: bool = False) -> None:
    """An offer of a seat that was not open is forced on its holder, who cannot undo it by leaving and coming back."""
    for row in t.store.texts.notes(t.game.id, "invitation"):
        if row.seat == number and not (keep_forced and row.data.get("forced")):
            row.open = False


def with_standing_offer(t: Table, number: int, welcome: str) -> Message:
    """`welcome` is the key of what a player is told on keeping their seat."""
    offers = (row for row in t.store.texts.notes(t.game.id, "invitation") if row.open and row.seat == number)
    is_on_offer = any(row.data["until"] > t.turn.now for row in offers)
    return Message(sentences(say(welcome), say("still-on-offer") if is_on_offer else ""))


def offer_open_seats(t: Table) -> None:
    for seat in open_seats(t):
        if not t.store.timers.due_at(t.game.id, "offer", seat):
            offer_next(t, seat)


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
    Mail(t).user(person.user_id, offer(t, number, "offer", until))


def offer(t: Table, number: int, key: str, until: int) -> Message:
    scene = t.scene
    buttons = (scene.button("accept", number, "success"), scene.button("decline", number))
    return note(key, name=scene.name(number), until=relative(until)).with_buttons(*buttons)


def unqueue(t: Table, user_id: int) -> None:
    """Someone with no other part in the game is forgotten."""
    person = t.people[user_id]
    person.queued = None
    if not (person.is_host or person.is_creator or person.played or person.spoiled or person.graveyard):
        t.store.delete(t.people.pop(user_id))
        t.leave_trace(user_id)
    boards.show_signup(t)
