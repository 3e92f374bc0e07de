"""Joining and leaving, before the start and after it."""

from bot.render.catalogue import label, say
from bot.render.markup import bold, lines
from bot.render.message import Message, note
from bot.render.signup import edit_warning
from bot.service import boards, clock, limits
from bot.service.actions import replacement
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, prompt
from bot.service.screening import require_dms
from bot.service.table import Table, name_of
from bot.service.turn import Reply, denied
from bot.service.vacancies import offer_open_seats, unqueue
from bot.storage.tables import PersonRow
from engine.reading.naming.names import match_name
from engine.reading.roster import Found, Roster


def _may_join(t: Table) -> bool:
    if t.game.practice or not t.live:
        return False
    return t.seats[t.me].vacancy is not None if t.my_seat is not None else not (t.person and t.person.queued)


@action("join", _may_join, control=True)
def join(t: Table) -> Reply:
    caller = t.turn.caller
    if t.my_seat is not None:
        return replacement.stay(t)
    if t.game.practice:
        raise denied("practice-is-solo")
    if t.person and t.person.queued is not None:
        raise denied("already-joined")
    if t.person and (t.person.spoiled or t.person.played):
        raise denied("you-are-spoiled")
    seats = 0 if t.running else t.setup.sizes[-1]
    if len(t.queue) >= seats + limits.WAITING_LIST:
        raise denied("waiting-list-full", limit=limits.WAITING_LIST)
    require_dms(t, caller.user_id)
    person = t.enrol(caller.user_id, caller.names)
    person.queued, person.present_at, person.departed = caller.input_id, t.turn.now, False
    boards.show_signup(t)
    clock.note_signup_activity(t)
    if t.running:
        offer_open_seats(t)
    place = t.queue.index(person) + 1 - seats
    joined = say("waiting" if place > 0 else "joined", name=bold(name_of(person)), place=place)
    return Message(lines(joined, edit_warning(t.setup)))


@action("leave", control=True)
def leave(t: Table) -> Reply:
    if t.my_seat is not None:
        choice = Choice(label("give-up-seat"), replacement.give_up_seat().within(t.game.key), "danger")
        return prompt(t.turn, note("confirm-leave"), [choice])
    if t.game.practice:
        raise denied("practice-is-solo")
    unqueue(t, t.turn.caller.user_id)
    return note("left")


def queued_person(t: Table, name: str) -> PersonRow:
    if t.game.practice:
        raise denied("practice-is-solo")
    queue = t.queue
    users = {person.user_id: place for place, person in enumerate(queue)}
    match = match_name(name, Roster(tuple((person.name,) for person in queue), frozenset(users.values()), users))
    if not isinstance(match, Found) or match.guessed:
        raise denied("not-signed-up", typed=name[:40])
    return queue[match.seat]


@action("remove")
def remove(t: Table, name: str) -> Reply:
    person = queued_person(t, name)
    log_tool(t, "remove", user=person.user_id)
    Mail(t).user(person.user_id, note("you-were-removed"))
    unqueue(t, person.user_id)
    return note("removed", name=bold(name_of(person)))
