"""What the dead and onlookers can do: a last gasp, props, and the graveyard."""

from bot.render.catalogue import label, say
from bot.render.message import Message, note
from bot.render.private import seat as seat_text
from bot.render.text.quoting import quote
from bot.service import limits
from bot.service.dispatch.prompts import PromptOption, confirm, prompt
from bot.service.dispatch.registry import action, playing, running, timer
from bot.service.dispatch.request import Reply, checked_text, denied
from bot.service.game import commands, live_messages, shown_cards
from bot.service.game.context import GameContext
from bot.service.game.ending import release_props
from bot.service.game.interventions import log_tool
from bot.service.people import host_duties, membership
from engine.commands import CloseGasp, RefusedError, Why
from engine.game import check


def owed_gasp(game: GameContext) -> bool:
    return playing(game) and game.me in game.state.gasps


def _require_gasp(game: GameContext) -> None:
    check(game.state, CloseGasp(game.me, used=True))
    if game.row.paused_at:
        raise denied("paused")
    lapse = game.timer_due_at("gasp", game.me)
    if lapse and game.caller.at > lapse:
        raise RefusedError(Why.NO_GASP)


@action("write-gasp", owed_gasp, control=True)
def draft_gasp(game: GameContext, text: str = "") -> Reply:
    _require_gasp(game)
    text = checked_text(text)
    post = PromptOption(label("post-gasp"), post_gasp(text).within(game.row.key))
    return prompt(game.request, seat_text.gasp_preview(text, game.caller.user_id), [post])


@action("post-gasp", owed_gasp)
def post_gasp(game: GameContext, text: str) -> Reply:
    _require_gasp(game)
    commands.apply_command(game, CloseGasp(game.me, used=True))
    game.cancel_timers("gasp", seat=game.me)
    game.add_note("gasp", text, seat=game.me)
    title = say("gasp-title", name=game.render.named(game.me))
    game.outbox.town(Message(title=title, body=quote(text, game.caller.user_id), tone="alert"))
    shown_cards.check(game, game.me, text, say("where.last-gasp"))
    return note("gasp-posted", town=game.render.room("town")).with_buttons(*seat_text.graveyard_buttons(game.render))


@timer("gasp")
def lapse_gasp(game: GameContext, seat: int) -> None:
    if seat in game.state.gasps:
        commands.apply_command(game, CloseGasp(seat, used=False))
        game.outbox.seat(seat, note("gasp-lapsed").with_buttons(*seat_text.graveyard_buttons(game.render)))


@action("props")
def props(game: GameContext, text: str) -> Reply:
    if sum(row.open and row.seat == game.me for row in game.notes("props")) >= limits.HELD_PROPS:
        raise denied("too-many-props", limit=limits.HELD_PROPS)
    host_duties.ask_to_approve(game, game.add_note("props", checked_text(text), seat=game.me, waiting=True))
    return note("props-sent" if game.neutral_hosts else "props-held")


@action("approve-props", control=True)
def approve_props(game: GameContext, key: str) -> None:
    row = game.store.texts.note(game.row.id, "props", key)
    if row is None or not row.open:
        raise denied("already-done")
    game.outbox.town(Message(title=say("props-title"), body=release_props(game, row)))
    log_tool(game, "approve props", seat=row.seat)


def _require_graveyard_open(game: GameContext) -> None:
    if game.row.by_dm:
        raise denied("no-graveyard", town=game.render.room("town"))
    if game.my_seat in game.state.alive:
        raise denied("graveyard-not-living")
    if game.my_seat in game.state.gasps:
        raise denied("graveyard-after-gasp")
    if game.person and (game.person.graveyard == "in" or game.person in game.neutral_hosts):
        raise denied("already-in-graveyard", graveyard=game.render.room("graveyard"))
    if game.my_seat is None and not game.neutral_hosts:
        raise denied("no-host-to-approve", town=game.render.room("town"))


@action("spectate", running, control=True)
def spectate(game: GameContext) -> Reply:
    if game.row.status == "signup":
        raise denied("spectate-later", town=game.render.room("town"))
    _require_graveyard_open(game)
    return confirm(game.request, note("graveyard-warning"), label("spoil-me"), enter().within(game.row.key))


@action("enter-graveyard", running)
def enter(game: GameContext) -> Reply:
    _require_graveyard_open(game)
    person = game.enrol(game.caller.user_id, game.caller.names)
    if game.my_seat is not None:
        return _admit(game, person.user_id)
    if person.graveyard is None:
        person.graveyard = "asked"
        host_duties.ask_to_admit(game, person)
    return note("spectator-waits")


def _admit(game: GameContext, user_id: int) -> Message:
    person = game.people[user_id]
    person.graveyard, person.spoiled, person.queued = "in", True, None
    live_messages.show_signup(game)
    return note("in-graveyard", graveyard=game.render.room("graveyard"))


def _asker(game: GameContext, value: str) -> int:
    person = game.people.get(int(value))
    if person is None or person.graveyard != "asked":
        raise denied("already-done")
    return person.user_id


@action("admit", control=True)
def admit(game: GameContext, value: str) -> None:
    user_id = _asker(game, value)
    membership.require_reachable(game, user_id)
    game.outbox.user(user_id, _admit(game, user_id))
    log_tool(game, "admit a spectator", user=user_id)


@action("turn-away", control=True)
def turn_away(game: GameContext, value: str) -> None:
    user_id = _asker(game, value)
    game.people[user_id].graveyard = None
    game.outbox.user(user_id, note("spectator-refused"))
    log_tool(game, "refuse a spectator", user=user_id)
