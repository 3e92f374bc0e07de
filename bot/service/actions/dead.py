"""What the dead and onlookers can do: a last gasp, props, and the graveyard."""

from bot.render import say
from bot.render import seat as seat_text
from bot.render.markup import bold, fill, quote
from bot.render.message import Message, note
from bot.service import boards, limits, moves, shown_cards
from bot.service.ending import release_props
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, playing, prompt, running, timer
from bot.service.table import Table, name_of
from bot.service.turn import Reply, checked_text, denied
from engine.commands import CloseGasp, RefusedError, Why
from engine.game import decide


def owed_gasp(t: Table) -> bool:
    return playing(t) and t.me in t.state.gasps


def _require_gasp(t: Table) -> None:
    decide(t.state, CloseGasp(t.me, used=True))
    lapse = t.store.timers.due_at(t.game.id, "gasp", t.me)
    if lapse and t.game.paused_at is None and t.turn.caller.at > lapse:
        raise RefusedError(Why.NO_GASP)


@action("write-gasp", owed_gasp, control=True)
def draft_gasp(t: Table, text: str = "") -> Reply:
    _require_gasp(t)
    text = checked_text(text)
    return prompt(
        t.turn,
        seat_text.gasp_preview(text, t.turn.caller.user_id),
        [Choice("Post it", post_gasp(text).within(t.game.key))],
    )


@action("post-gasp", owed_gasp)
def post_gasp(t: Table, text: str) -> Reply:
    _require_gasp(t)
    moves.play(t, CloseGasp(t.me, used=True))
    t.store.timers.cancel(t.game.id, "gasp", seat=t.me)
    t.add_note("gasp", text, seat=t.me)
    Mail(t).town(
        Message(
            title=fill(say.GASP_TITLE, name=t.scene.named(t.me)), body=quote(text, t.turn.caller.user_id), tone="alert"
        )
    )
    shown_cards.check(t, t.me, text, say.A_LAST_GASP)
    return note(say.GASP_POSTED, town=t.scene.room("town")).with_buttons(*seat_text.graveyard_buttons(t.scene))


@timer("gasp")
def lapse_gasp(t: Table, seat: int) -> None:
    if seat in t.state.gasps:
        moves.play(t, CloseGasp(seat, used=False))
        Mail(t).seat(seat, note(say.GASP_LAPSED).with_buttons(*seat_text.graveyard_buttons(t.scene)))


@action("props")
def props(t: Table, text: str) -> Reply:
    if sum(row.open and row.seat == t.me for row in t.store.texts.notes(t.game.id, "props")) >= limits.HELD_PROPS:
        raise denied(say.TOO_MANY_PROPS, limit=limits.HELD_PROPS)
    row = t.add_note("props", checked_text(text), seat=t.me, waiting=True)
    approve = t.scene.button("Post it now", "approve-props", row.key, "success")
    sent = note(say.PROPS_FOR_HOSTS, name=t.scene.name(t.me), text=quote(row.text, row.user_id))
    Mail(t).hosts(sent.with_buttons(approve), waiting=True)
    # With no host to approve them, nobody reads them before every role is shown.
    if t.neutral_hosts:
        shown_cards.check(t, t.me, row.text, say.THEIR_PROPS)
    return note(say.PROPS_SENT if t.neutral_hosts else say.PROPS_HELD)


@action("approve-props", control=True)
def approve_props(t: Table, key: str) -> Reply:
    row = t.store.texts.note(t.game.id, "props", key)
    if row is None or not row.open:
        raise denied(say.ALREADY_DONE)
    Mail(t).town(Message(title=say.PROPS_TITLE, body=release_props(t, row)))
    log_tool(t, "approve props", seat=row.seat)
    return note(say.DONE)


def _require_graveyard_open(t: Table) -> None:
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
        Mail(t).hosts(note(say.SPECTATOR_ASKS, name=bold(name_of(person))).with_buttons(*buttons), waiting=True)
    return note(say.SPECTATOR_WAITS)


def _admit(t: Table, user_id: int) -> Message:
    person = t.people[user_id]
    person.graveyard, person.spoiled, person.queued = "in", True, None
    boards.show_signup(t)
    return note(say.IN_GRAVEYARD, graveyard=t.scene.room("graveyard"))


def _asker(t: Table, value: str) -> int:
    person = t.people.get(int(value))
    if person is None or person.graveyard != "asked":
        raise denied(say.ALREADY_DONE)
    return person.user_id


@action("admit", control=True)
def admit(t: Table, value: str) -> Reply:
    user_id = _asker(t, value)
    Mail(t).user(user_id, _admit(t, user_id))
    log_tool(t, "admit a spectator", user=user_id)
    return note(say.DONE)


@action("turn-away", control=True)
def turn_away(t: Table, value: str) -> Reply:
    user_id = _asker(t, value)
    t.people[user_id].graveyard = None
    Mail(t).user(user_id, note(say.SPECTATOR_REFUSED))
    log_tool(t, "refuse a spectator", user=user_id)
    return note(say.DONE)
