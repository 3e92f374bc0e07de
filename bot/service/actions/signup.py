"""Joining and leaving, before the start and after it."""

from bot.render import say
from bot.render.markup import bold
from bot.render.message import note
from bot.render.rules import EDIT_RULES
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
from engine.reading.names import match_name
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
        raise denied(say.PRACTICE_IS_SOLO)
    if t.person and t.person.queued is not None:
        raise denied(say.ALREADY_JOINED)
    if t.person and (t.person.spoiled or t.person.played):
        raise denied(say.YOU_ARE_SPOILED)
    seats = 0 if t.running else t.setup.sizes[-1]
    if len(t.queue) >= seats + limits.WAITING_LIST:
        raise denied(say.WAITING_LIST_FULL, limit=limits.WAITING_LIST)
    require_dms(t, caller.user_id)
    person = t.enrol(caller.user_id, caller.names)
    person.queued, person.present_at, person.departed = caller.input_id, t.turn.now, False
    boards.show_signup(t)
    clock.note_signup_activity(t)
    if t.running:
        offer_open_seats(t)
    place = t.queue.index(person) + 1 - seats
    rule = f"\n{EDIT_RULES['disqualify']}" if t.setup.conduct.edits == "disqualify" else ""
    return note((say.WAITING if place > 0 else say.JOINED) + rule, name=bold(name_of(person)), place=place)


@action("leave", control=True)
def leave(t: Table) -> Reply:
    if t.my_seat is not None:
        choice = Choice("Give up my seat", replacement.give_up_seat().within(t.game.key), "danger")
        return prompt(t.turn, note(say.CONFIRM_LEAVE), [choice])
    if t.game.practice:
        raise denied(say.PRACTICE_IS_SOLO)
    unqueue(t, t.turn.caller.user_id)
    return note(say.LEFT)


def queued_person(t: Table, name: str) -> PersonRow:
    if t.game.practice:
        raise denied(say.PRACTICE_IS_SOLO)
    queue = t.queue
    users = {person.user_id: place for place, person in enumerate(queue)}
    match = match_name(name, Roster(tuple((person.name,) for person in queue), frozenset(users.values()), users))
    if not isinstance(match, Found) or match.guessed:
        raise denied(say.NOT_SIGNED_UP, typed=name[:40])
    return queue[match.seat]


@action("remove")
def remove(t: Table, name: str) -> Reply:
    person = queued_person(t, name)
    log_tool(t, "remove", user=person.user_id)
    Mail(t).user(person.user_id, note(say.YOU_WERE_REMOVED))
    unqueue(t, person.user_id)
    return note(say.REMOVED, name=bold(name_of(person)))
