"""Joining and leaving, before the start and after it."""

from bot.render import say
from bot.render.markup import bold
from bot.render.message import note
from bot.render.rules import EDIT_RULES
from bot.service import access, authority, boards, clock, limits
from bot.service.actions import replacement
from bot.service.mail import Mail
from bot.service.registry import Choice, action, free_action, hosting, prompt
from bot.service.screening import require_dms
from bot.service.table import Table
from bot.service.turn import Reply, Turn, denied
from bot.storage.tables import PersonRow
from engine.reading.names import match_name
from engine.reading.roster import Found, Roster


def _may_join(t: Table) -> bool:
    if t.game.practice or not t.live:
        return False
    return t.seats[t.me].vacancy is not None if t.my_seat is not None else not (t.person and t.person.queued)


def _has_joined(t: Table) -> bool:
    return t.live and t.person is not None and (t.person.queued is not None or t.my_seat is not None)


@action("join", _may_join, control=True)
def join(t: Table) -> Reply:
    caller = t.turn.caller
    if not t.live:
        raise denied(say.STALE_OVER)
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
        replacement.offer_open_seats(t)
    place = t.queue.index(person) + 1 - seats
    rule = f"\n{EDIT_RULES['disqualify']}" if t.setup.conduct.edits == "disqualify" else ""
    return note((say.WAITING if place > 0 else say.JOINED) + rule, name=bold(person.name), place=place)


@action("leave", _has_joined, control=True)
def leave(t: Table) -> Reply:
    if t.running and t.my_seat is not None:
        if t.me not in t.state.alive:
            raise denied(say.DEAD_NEED_NOT_LEAVE)
        choice = Choice("Give up my seat", replacement.give_up_seat().within(t.game.key), "danger")
        return prompt(t.turn, note(say.CONFIRM_LEAVE), [choice])
    if not t.live or t.person is None or t.person.queued is None:
        raise denied(say.NOT_JOINED)
    if t.game.practice:
        raise denied(say.PRACTICE_IS_SOLO)
    unqueue(t, t.person.user_id)
    return note(say.LEFT)


def unqueue(t: Table, user_id: int) -> None:
    """Someone with no other part in the game is forgotten."""
    person = t.people[user_id]
    person.queued = None
    if not (person.is_host or person.is_creator or person.played or person.spoiled or person.graveyard):
        t.store.delete(t.people.pop(user_id))
    boards.show_signup(t)


def queued_person(t: Table, name: str) -> PersonRow:
    if t.game.practice:
        raise denied(say.PRACTICE_IS_SOLO)
    queue = t.queue
    users = {person.user_id: place for place, person in enumerate(queue)}
    match = match_name(name, Roster(tuple((person.name,) for person in queue), frozenset(users.values()), users))
    if not isinstance(match, Found) or match.guessed:
        raise denied(say.NOT_SIGNED_UP, typed=name[:40])
    return queue[match.seat]


@action("remove", hosting)
def remove(t: Table, name: str) -> Reply:
    authority.require_neutral_host(t)
    person = queued_person(t, name)
    authority.log_tool(t, "remove", user=person.user_id)
    Mail(t).user(person.user_id, note(say.YOU_WERE_REMOVED))
    unqueue(t, person.user_id)
    return note(say.REMOVED, name=bold(person.name))


@free_action("member-left")
def member_left(turn: Turn, guild_id: int, user_id: int) -> Reply:
    for game in turn.store.games.of_user(user_id):
        if game.guild_id == guild_id:
            t = Table(turn, game)
            mark_departed(t, user_id)
            access.bring_in_line(t)
    return None


def mark_departed(t: Table, user_id: int) -> None:
    person = t.people.get(user_id)
    if person is None or person.departed:
        return
    person.departed = True
    seat = t.seat_of(user_id)
    if t.running and seat is not None and seat in t.state.alive:
        replacement.open_seat(t, seat, "left")
    elif t.live and person.queued is not None:
        unqueue(t, user_id)


@free_action("member-returned")
def member_returned(turn: Turn, guild_id: int, user_id: int) -> Reply:
    """They get their channels back. Their seat stays open until they say that they are staying."""
    for game in turn.store.games.of_user(user_id):
        if game.guild_id == guild_id:
            t = Table(turn, game)
            t.people[user_id].departed = False
            access.bring_in_line(t)
    return None
