"""Text typed in a DM: a night order, a last gasp, or chat for the team."""

from dataclasses import replace

from bot.render import say
from bot.render.markup import quote
from bot.render.message import note
from bot.render.scene import phase_key
from bot.service import moves, registry
from bot.service.actions import dead, orders
from bot.service.mail import Mail, labelled
from bot.service.registry import Choice, action, free_action, living, prompt
from bot.service.table import Table
from bot.service.turn import DeniedError, Intent, Reply, Turn, checked_text, denied
from bot.storage.tables import PostRow
from engine.commands import RefusedError, Why


def _relays(t: Table) -> bool:
    group = t.state.group_of(t.me) if living(t) else None
    return group is not None and t.relays(group)


def _purpose(t: Table, text: str) -> tuple[str, Intent] | None:
    """What text could be for in one game. Where chat is relayed, it is never an order."""
    if dead.owed_gasp(t):
        return say.PURPOSE_GASP, dead.draft_gasp(text).within(t.game.key)
    if _relays(t):
        return say.PURPOSE_CHAT, relay(text).within(t.game.key)
    if orders.has_power(t) and orders.has_team_kill(t):
        return say.PURPOSE_ORDER, t.bound(orders.either_name(text))
    if orders.has_power(t):
        return say.PURPOSE_ORDER, t.bound(orders.act_name(text))
    if orders.has_team_kill(t):
        return say.PURPOSE_ORDER, t.bound(orders.kill_name(text))
    return None


@free_action("dm")
def direct_message(turn: Turn, text: str) -> Reply:
    turn.count_input()
    joined = [Table(turn, game) for game in turn.store.games.of_user(turn.caller.user_id)]
    tables = [t for t in joined if registry.playing(t)]
    purposes = [(t, *purpose) for t in tables if (purpose := _purpose(t, text))]
    if len(purposes) == 1:
        return registry.run(turn, purposes[0][2])
    if purposes:
        choices = [Choice(f"{label}: {t.scene.label}", intent) for t, label, intent in purposes]
        return prompt(turn, note(say.WHICH_PURPOSE), choices[: registry.MOST_CHOICES])
    if not tables and (signups := [t for t in joined if t.game.status == "signup" and t.person in t.queue]):
        t = signups[-1]
        here = [t.scene.button("I'm here", "here", style="success")] if t.game.roll_call_at else []
        return labelled(t, note(say.DM_BEFORE_START).with_buttons(*here, t.scene.button("Status", "status")))
    if len(tables) != 1:
        return note(say.DM_NOT_NOW if tables else say.DM_NO_GAME)
    t = tables[0]
    if not living(t):
        raise DeniedError(labelled(t, note(say.DM_DEAD)))
    buttons = [t.scene.button("My role", "role"), t.scene.button("Status", "status")]
    if t.phase.kind == "day":
        return labelled(t, note(say.DM_BY_DAY, town=t.scene.room("town")).with_buttons(*buttons))
    return labelled(t, note(say.DM_NO_ORDER).with_buttons(t.scene.button("My action", "action"), *buttons))


@action("relay", _relays)
def relay(t: Table, text: str) -> Reply:
    t.require_running()
    moves.require_caught_up(t)
    group, caller = t.state.group_of(t.me), t.turn.caller
    if group is None or t.me not in t.state.alive:
        raise RefusedError(Why.SENDER_DEAD)
    if t.me in t.state.suspended:
        raise RefusedError(Why.SENDER_SUSPENDED)
    if not t.team_may_talk(group):
        raise denied(say.PAUSED if t.game.paused_at else say.NO_DAY_TALK)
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
    Mail(t, chatter=True).team(group, note(say.RELAYED, name=t.scene.name(t.me), text=quote(text)), but=t.me)
    return replace(note(say.PASSED_ON), silent=True)
