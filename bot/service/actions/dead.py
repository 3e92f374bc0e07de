"""What the dead and onlookers can do: a last gasp, props, and the graveyard."""

from bot.render import seat as seat_text
from bot.render.catalogue import label, say
from bot.render.markup import bold
from bot.render.message import Message, note
from bot.render.quoting import quote
from bot.service import boards, limits, moves, shown_cards
from bot.service.ending import release_props
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, playing, prompt, running, timer
from bot.service.table import Table, name_of
from bot.service.turn import Reply, checked_text, denied
from engine.commands import CloseGasp, RefusedError, Why
from engine.game import check


def owed_gasp(t: Table) -> bool:
    return playing(t) and t.me in t.state.gasps


def _require_gasp(t: Table) -> None:
    check(t.state, CloseGasp(t.me, used=True))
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
        [Choice(label("post-gasp"), post_gasp(text).within(t.game.key))],
    )


@action("post-gasp", owed_gasp)
def post_gasp(t: Table, text: str) -> Reply:
    _require_gasp(t)
    moves.play(t, CloseGasp(t.me, used=True))
    t.store.timers.cancel(t.game.id, "gasp", seat=t.me)
    t.add_note("gasp", text, seat=t.me)
    Mail(t).town(
        Message(
            title=say("gasp-title", name=t.scene.named(t.me)), body=quote(text, t.turn.caller.user_id), tone="alert"
        )
    )
    shown_cards.check(t, t.me, text, say("where.last-gasp"))
    return note("gasp-posted", town=t.scene.room("town")).with_buttons(*seat_text.graveyard_buttons(t.scene))


@timer("gasp")
def lapse_gasp(t: Table, seat: int) -> None:
    if seat in t.state.gasps:
        moves.play(t, CloseGasp(seat, used=False))
        Mail(t).seat(seat, note("gasp-lapsed").with_buttons(*seat_text.graveyard_buttons(t.scene)))


@action("props")
def props(t: Table, text: str) -> Reply:
    if sum(row.open and row.seat == t.me for row in t.store.texts.notes(t.game.id, "props")) >= limits.HELD_PROPS:
        raise denied("too-many-props", limit=limits.HELD_PROPS)
    row = t.add_note("props", checked_text(text), seat=t.me, waiting=True)
    approve = t.scene.button("approve-props", row.key, "success")
    sent = note("props-for-hosts", name=t.scene.name(t.me), text=quote(row.text, row.user_id))
    Mail(t).hosts(sent.with_buttons(approve), waiting=True)
    # With no host to approve them, nobody reads them before every role is shown.
    if t.neutral_hosts:
        shown_cards.check(t, t.me, row.text, say("where.props"))
    return note("props-sent" if t.neutral_hosts else "props-held")


@action("approve-props", control=True)
def approve_props(t: Table, key: str) -> Reply:
    row = t.store.texts.note(t.game.id, "props", key)
    if row is None or not row.open:
        raise denied("already-done")
    Mail(t).town(Message(title=say("props-title"), body=release_props(t, row)))
    log_tool(t, "approve props", seat=row.seat)
    return note("done")


def _require_graveyard_open(t: Table) -> None:
    if t.game.by_dm:
        raise denied("no-graveyard", town=t.scene.room("town"))
    if t.my_seat in t.state.alive:
        raise denied("graveyard-not-living")
    if t.my_seat in t.state.gasps:
        raise denied("graveyard-after-gasp")
    if t.person and (t.person.graveyard == "in" or t.person in t.neutral_hosts):
        raise denied("already-in-graveyard", graveyard=t.scene.room("graveyard"))
    if t.my_seat is None and not t.neutral_hosts:
        raise denied("no-host-to-approve", town=t.scene.room("town"))


@action("spectate", running, control=True)
def spectate(t: Table) -> Reply:
    if t.game.status == "signup":
        raise denied("spectate-later", town=t.scene.room("town"))
    _require_graveyard_open(t)
    return prompt(t.turn, note("graveyard-warning"), [Choice(label("spoil-me"), enter().within(t.game.key), "danger")])


@action("enter-graveyard", running)
def enter(t: Table) -> Reply:
    _require_graveyard_open(t)
    person = t.enrol(t.turn.caller.user_id, t.turn.caller.names)
    if t.my_seat is not None:
        return _admit(t, person.user_id)
    if person.graveyard is None:
        person.graveyard = "asked"
        buttons = (
            t.scene.button("admit", person.user_id, "success"),
            t.scene.button("turn-away", person.user_id),
        )
        Mail(t).hosts(note("spectator-asks", name=bold(name_of(person))).with_buttons(*buttons), waiting=True)
    return note("spectator-waits")


def _admit(t: Table, user_id: int) -> Message:
    person = t.people[user_id]
    person.graveyard, person.spoiled, person.queued = "in", True, None
    boards.show_signup(t)
    return note("in-graveyard", graveyard=t.scene.room("graveyard"))


def _asker(t: Table, value: str) -> int:
    person = t.people.get(int(value))
    if person is None or person.graveyard != "asked":
        raise denied("already-done")
    return person.user_id


@action("admit", control=True)
def admit(t: Table, value: str) -> Reply:
    user_id = _asker(t, value)
    Mail(t).user(user_id, _admit(t, user_id))
    log_tool(t, "admit a spectator", user=user_id)
    return note("done")


@action("turn-away", control=True)
def turn_away(t: Table, value: str) -> Reply:
    user_id = _asker(t, value)
    t.people[user_id].graveyard = None
    Mail(t).user(user_id, note("spectator-refused"))
    log_tool(t, "refuse a spectator", user=user_id)
    return note("done")
