"""What the dead and onlookers can do: a last gasp, props, and the graveyard."""

from bot.render import say
from bot.render import seat as seat_text
from bot.render.markup import bold, fill, quote
from bot.render.message import Message, note
from bot.service import authority, boards, limits, moves
from bot.service.ending import release_props
from bot.service.mail import Mail
from bot.service.registry import Choice, action, hosting_play, playing, prompt, running, timer
from bot.service.table import Table
from bot.service.turn import Reply, checked_text, denied
from engine.commands import CloseGasp, RefusedError, Why
from engine.game import decide


def owed_gasp(t: Table) -> bool:
    return playing(t) and t.me in t.state.gasps


def _is_dead(t: Table) -> bool:
    return playing(t) and t.me not in t.state.alive


def _require_gasp(t: Table) -> None:
    decide(t.state, CloseGasp(t.me, used=True))
    lapse = t.store.timers.due_at(t.game.id, "gasp", t.me)
    if lapse and t.game.paused_at is None and t.turn.caller.at > lapse:
        raise RefusedError(Why.NO_GASP)


@action("write-gasp", owed_gasp, control=True)
def draft_gasp(t: Table, text: str = "") -> Reply:
    _require_gasp(t)
    text = checked_text(text)
    return prompt(t.turn, seat_text.gasp_preview(text), [Choice("Post it", post_gasp(text).within(t.game.key))])


@action("post-gasp", owed_gasp)
def post_gasp(t: Table, text: str) -> Reply:
    _require_gasp(t)
    moves.play(t, CloseGasp(t.me, used=True))
    t.store.timers.cancel(t.game.id, "gasp", seat=t.me)
    t.add_note("gasp", text, seat=t.me)
    Mail(t).town(Message(title=fill(say.GASP_TITLE, name=t.scene.plain(t.me)), body=quote(text), tone="alert"))
    return note(say.GASP_POSTED, town=t.scene.room("town")).with_buttons(*seat_text.graveyard_buttons(t.scene))


@timer("gasp")
def lapse_gasp(t: Table, seat: int) -> None:
    if seat in t.state.gasps:
        moves.play(t, CloseGasp(seat, used=False))
        Mail(t).seat(seat, note(say.GASP_LAPSED).with_buttons(*seat_text.graveyard_buttons(t.scene)))


@action("props", _is_dead)
def props(t: Table, text: str) -> Reply:
    t.require_running()
    if t.me in t.state.alive:
        raise denied(say.PROPS_ARE_FOR_THE_DEAD)
    if sum(row.open and row.seat == t.me for row in t.store.texts.notes(t.game.id, "props")) >= limits.HELD_PROPS:
        raise denied(say.TOO_MANY_PROPS, limit=limits.HELD_PROPS)
    row = t.add_note("props", checked_text(text), seat=t.me, waiting=True)
    approve = t.scene.button("Post it now", "approve-props", row.key, "success")
    Mail(t).hosts(note(say.PROPS_FOR_HOSTS, name=t.scene.name(t.me), text=quote(row.text)).with_buttons(approve))
    return note(say.PROPS_SENT if t.neutral_hosts else say.PROPS_HELD)


@action("approve-props", hosting_play, control=True)
def approve_props(t: Table, key: str) -> Reply:
    authority.require_neutral_host(t)
    row = t.store.texts.note(t.game.id, "props", key)
    if row is None or not row.open:
        raise denied(say.ALREADY_DONE)
    Mail(t).town(Message(title=say.PROPS_TITLE, body=release_props(t, row)))
    authority.log_tool(t, "approve props", seat=row.seat)
    return note(say.DONE)


def _require_graveyard_open(t: Table) -> None:
    t.require_running()
    if t.game.by_dm:
        raise denied(say.NO_GRAVEYARD, town=t.scene.room("town"))
    if t.my_seat in t.state.alive:
        raise denied(say.GRAVEYARD_NOT_LIVING)
    if t.my_seat in t.state.gasps:
        raise denied(say.GRAVEYARD_AFTER_GASP)
    if t.person and (t.person.graveyard == "in" or t.person in t.neutral_hosts):
        raise denied(say.ALREADY_IN_GRAVEYARD, graveyard=t.scene.room("graveyard"))
    if t.my_seat is None and not t.neutral_hosts:
        raise denied(say.NO_HOST_TO_APPROVE, town=t.scene.room("town"))


@action("spectate", running, control=True)
def spectate(t: Table) -> Reply:
    if t.game.status == "signup":
        raise denied(say.SPECTATE_LATER, town=t.scene.room("town"))
    _require_graveyard_open(t)
    return prompt(t.turn, note(say.GRAVEYARD_WARNING), [Choice("Spoil me", enter().within(t.game.key), "danger")])


@action("enter-graveyard", running)
def enter(t: Table) -> Reply:
    _require_graveyard_open(t)
    person = t.enrol(t.turn.caller.user_id, t.turn.caller.names)
    if t.my_seat is not None:
        return _admit(t, person.user_id)
    if person.graveyard is None:
        person.graveyard = "asked"
        buttons = (
            t.scene.button("Let them in", "admit", person.user_id, "success"),
            t.scene.button("Refuse", "turn-away", person.user_id),
        )
        Mail(t).hosts(note(say.SPECTATOR_ASKS, name=bold(person.name)).with_buttons(*buttons))
    return note(say.SPECTATOR_WAITS)


def _admit(t: Table, user_id: int) -> Message:
    person = t.people[user_id]
    person.graveyard, person.spoiled, person.queued = "in", True, None
    boards.show_signup(t)
    return note(say.IN_GRAVEYARD, graveyard=t.scene.room("graveyard"))


def _asker(t: Table, value: str) -> int:
    authority.require_neutral_host(t)
    person = t.people.get(int(value))
    if person is None or person.graveyard != "asked":
        raise denied(say.ALREADY_DONE)
    return person.user_id


@action("admit", hosting_play, control=True)
def admit(t: Table, value: str) -> Reply:
    user_id = _asker(t, value)
    Mail(t).user(user_id, _admit(t, user_id))
    authority.log_tool(t, "admit a spectator", user=user_id)
    return note(say.DONE)


@action("turn-away", hosting_play, control=True)
def turn_away(t: Table, value: str) -> Reply:
    user_id = _asker(t, value)
    t.people[user_id].graveyard = None
    Mail(t).user(user_id, note(say.SPECTATOR_REFUSED))
    authority.log_tool(t, "refuse a spectator", user=user_id)
    return note(say.DONE)
