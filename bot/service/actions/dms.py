"""Text typed in a DM: a night order, a last gasp, or chat for the team."""

from dataclasses import replace

from bot.render.catalogue import label
from bot.render.message import Message, note
from bot.render.quoting import quote
from bot.render.scene import phase_key
from bot.service import access, membership, moves, registry
from bot.service.actions import conduct, dead, orders
from bot.service.mail import Mail, labelled
from bot.service.registry import Choice, action, free_action, living, prompt
from bot.service.table import Table
from bot.service.turn import Intent, Reply, Turn, checked_text, denied
from bot.storage.tables import PostRow
from engine.reading.orders import read_order
from engine.reading.roster import Found, Unclear

LONGEST_ORDER = 4
"""In words."""


def _relays(t: Table) -> bool:
    """Only while there is someone to pass it to."""
    group = t.state.group_of(t.me) if living(t) else None
    return group is not None and t.relays(group) and bool(_mates(t, group))


def _mates(t: Table, group: str) -> frozenset[int]:
    return t.state.alive.intersection(t.state.members(group)) - {t.me}


def _order(t: Table, text: str) -> Intent | None:
    if orders.has_team_kill(t):
        return t.bound(orders.either_name(text) if orders.has_power(t) else orders.kill_name(text))
    return t.bound(orders.act_name(text)) if orders.has_power(t) else None


def _purpose(t: Table, text: str) -> tuple[str, Intent] | None:
    """What text could be for in one game, with the key of its label. Where chat is relayed, it is never an order."""
    if dead.owed_gasp(t):
        return "last-gasp", dead.draft_gasp(text).within(t.game.key)
    if _relays(t):
        return "team-chat", relay(text).within(t.game.key)
    return ("night-order", order) if (order := _order(t, text)) else None


def _ways_forward(t: Table, text: str) -> list[Choice]:
    """For text that is no order."""
    if not text.strip():
        return []
    to_hosts = [Choice(label("ask-hosts"), conduct.ask(text).within(t.game.key))] if t.neutral_hosts else []
    as_props = [] if living(t) else [Choice(label("as-props"), dead.props(text).within(t.game.key))]
    return [*to_hosts, *as_props]


def _naming_the_game(t: Table, choice: Choice) -> Choice:
    return replace(choice, label=label("in-game", label=choice.label, game=t.scene.label))


def _offering(turn: Turn, message: Message, choices: list[Choice]) -> Message:
    return prompt(turn, message, choices[: registry.MOST_CHOICES], cancel=False) if choices else message


@free_action("dm")
def direct_message(turn: Turn, text: str) -> Reply:
    turn.count_input()
    joined = [Table(turn, game) for game in turn.store.games.of_user(turn.caller.user_id)]
    seated = [t for t in joined if registry.playing(t)]
    tables = [t for t in seated if membership.caller_is_member(t)]
    for t in seated:
        access.bring_in_line(t)
    purposes = [(t, *purpose) for t in tables if (purpose := _purpose(t, text))]
    if len(purposes) == 1:
        t, purpose_key, intent = purposes[0]
        if purpose_key == "night-order" and _is_no_name(t, text):
            return _no_order(t, text, "dm-no-name")
        return registry.run(turn, intent)
    ways = [_naming_the_game(t, way) for t in tables for way in _ways_forward(t, text)]
    if purposes:
        choices = [_naming_the_game(t, Choice(label(key), intent)) for t, key, intent in purposes] + ways
        return prompt(turn, note("which-purpose"), choices[: registry.MOST_CHOICES])
    if not tables and (signups := [t for t in joined if t.game.status == "signup" and t.person in t.queue]):
        t = signups[-1]
        here = [t.scene.button("here", style="success")] if t.game.roll_call_at else []
        return labelled(t, note("dm-before-start").with_buttons(*here, t.scene.button("status")))
    if len(tables) != 1:
        return _offering(turn, note("dm-not-now" if tables else "not-a-member" if seated else "dm-no-game"), ways)
    t = tables[0]
    return _no_order(t, text, "dm-dead" if not living(t) else "dm-by-day" if t.phase.kind == "day" else "dm-no-order")


def _is_no_name(t: Table, text: str) -> bool:
    """A sentence that is about players is not a question of which was meant."""
    match = read_order(text, t.roster)
    return (
        isinstance(match, Unclear)
        and not match.ambiguous
        and match.dead is None
        and (not match.candidates or len(text.split()) > LONGEST_ORDER)
    )


def _no_order(t: Table, text: str, key: str) -> Message:
    scene = t.scene
    night = [scene.button("action")] if orders.in_secret_phase(t) else []
    buttons = (
        *night,
        scene.button("role"),
        scene.button("status"),
        scene.button("rules"),
    )
    message = note(key, town=scene.room("town")).with_buttons(*buttons)
    return labelled(t, _offering(t.turn, message, _ways_forward(t, text)))


@action("relay", _relays)
def relay(t: Table, text: str) -> Reply:
    moves.require_caught_up(t)
    group, caller = t.state.group_of(t.me), t.turn.caller
    if group is None or not _relays(t):
        raise denied("nobody-to-tell")
    if not t.team_may_talk(group):
        raise denied("paused" if t.game.paused_at else "no-day-talk")
    text = checked_text(text)
    t.store.add(
        PostRow(
            message_id=caller.input_id,
            game_id=t.game.id,
            channel=group,
            user_id=caller.user_id,
            seat=t.me,
            phase=phase_key(t.phase),
            text=text,
        )
    )
    Mail(t, chatter=True).team(
        group, note("relayed", name=t.scene.name(t.me), text=quote(text, caller.user_id)), but=t.me
    )
    order = _order(t, text)
    as_order = [Choice(label("as-order"), order)] if order and isinstance(read_order(text, t.roster), Found) else []
    is_heard = not all(t.has_departed(seat) for seat in _mates(t, group))
    return _offering(t.turn, replace(note("passed-on" if is_heard else "nobody-to-tell"), silent=True), as_order)
