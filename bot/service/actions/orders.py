"""Night orders, the pre-game choice, and Ready."""

from collections.abc import Callable

from bot.render import refusals, team
from bot.render import seat as seat_text
from bot.render.catalogue import label
from bot.render.message import note
from bot.render.scene import NOBODY
from bot.service import moves
from bot.service.registry import Choice, action, living, prompt
from bot.service.table import Table
from bot.service.turn import Intent, Reply, denied
from engine import commands as cmd
from engine import facts
from engine.commands import RefusedError, Why
from engine.game import check
from engine.reading.naming.names import match_name
from engine.reading.orders import read_order
from engine.reading.roster import Found, Unclear
from engine.rules.orders import LegalOrder, legal_order
from engine.setup import FatesPregame
from engine.setup.pregame import all_picks, needs_prisoner
from engine.views import seat_view


def in_secret_phase(t: Table) -> bool:
    return living(t) and t.phase.kind != "day"


def has_power(t: Table) -> bool:
    return living(t) and t.phase.kind == "night" and t.state.card(t.me).action is not None


def has_team_kill(t: Table) -> bool:
    group = t.state.group_of(t.me) if living(t) and t.phase.kind == "night" else None
    return group is not None and t.setup.groups[group].kill is not None


def _is_choosing(t: Table) -> bool:
    return living(t) and t.phase.kind == "pregame" and t.me in t.state.roles


def slot_of(t: Table, command: cmd.Act | cmd.OrderKill | cmd.Sacrifice | cmd.Choose) -> str:
    return f"act:{command.seat}" if isinstance(command, cmd.Act) else f"team:{t.state.group_of(command.seat)}"


def _give(t: Table, command: cmd.Act | cmd.OrderKill | cmd.Sacrifice | cmd.Choose) -> Reply:
    moves.play_for_player(t, command, slot_of(t, command))
    return seat_text.order_receipt(t.scene, seat_view(t.state, t.me), for_team=not isinstance(command, cmd.Act))


def _legal(t: Table, seat: int, ability: str) -> LegalOrder:
    """Raises the rules' refusal if the seat can give no order for it."""
    return legal_order(seat_view(t.state, seat), ability)


def _seat(value: str) -> int | None:
    return None if value == NOBODY else int(value)


def _by_name(t: Table, typed: str, legal: list[int], intent_for: Callable[[str], Intent]) -> str | Reply:
    """A control's value for the typed name, or else the question to ask."""
    match = read_order(typed, t.roster)
    if not isinstance(match, Unclear):
        return str(match.seat) if isinstance(match, Found) else NOBODY
    scene = t.scene
    choices = [Choice(scene.plain(seat), t.bound(intent_for(str(seat)))) for seat in match.candidates if seat in legal]
    question = refusals.unclear(scene, match).with_buttons(scene.button("action"))
    return prompt(t.turn, question, choices, cancel=False)


@action("action", in_secret_phase, control=True)
def my_action(t: Table) -> Reply:
    view = seat_view(t.state, t.me)
    if t.phase.kind == "day":
        raise RefusedError(Why.NOT_NIGHT)
    return seat_text.action_panel(t.scene, view)


@action("act", has_power, control=True)
def act(t: Table, value: str) -> Reply:
    """`value` is a seat, or two with a dot between. A power that takes two asks for the second."""
    first, _, second = value.partition(".")
    target, legal = _seat(first), _legal(t, t.me, facts.MAIN)
    if target is not None and target in legal.targets and legal.ability.targets.count == 2 and not second:
        return seat_text.second_question(t.scene, seat_view(t.state, t.me), target)
    return _give(t, cmd.Act(t.me, target, int(second) if second else None))


@action("act-name", has_power)
def act_name(t: Table, typed: str, second: str | None = None) -> Reply:
    if has_team_kill(t) and not has_power(t):
        raise denied("use-kill")
    legal = _legal(t, t.me, facts.MAIN)
    suffix = ""
    if second:
        match = match_name(second, t.roster)
        if isinstance(match, Unclear):
            return refusals.unclear(t.scene, match)
        suffix = f".{match.seat}"
    value = _by_name(t, typed, legal.targets, lambda value: act(value + suffix))
    return act.run(t, value + suffix) if isinstance(value, str) else value


@action("either-name", has_team_kill)
def either_name(t: Table, typed: str) -> Reply:
    """A name typed by someone who has both a power and a team's kill."""
    view = seat_view(t.state, t.me)
    if view.action is None or not view.targets:
        return kill_name.run(t, typed)
    if view.team is None or not view.team.may_kill:
        return act_name.run(t, typed)
    choices = [
        Choice(view.action.verb.capitalize(), t.bound(act_name(typed))),
        Choice(label("team-kill"), t.bound(kill_name(typed))),
    ]
    return prompt(t.turn, note("which-order"), choices)


@action("kill", has_team_kill, control=True)
def kill(t: Table, value: str, carrier: int | None = None) -> Reply:
    return _give(t, cmd.OrderKill(t.me, _seat(value), carrier))


@action("kill-name", has_team_kill)
def kill_name(t: Table, typed: str, carried_by: str | None = None) -> Reply:
    legal = _legal(t, t.me, facts.KILL)
    carrier = None
    if carried_by:
        match = match_name(carried_by, t.roster)
        if isinstance(match, Unclear):
            return refusals.unclear(t.scene, match)
        carrier = match.seat
    value = _by_name(t, typed, legal.targets, lambda value: kill(value, carrier))
    return _give(t, cmd.OrderKill(t.me, _seat(value), carrier)) if isinstance(value, str) else value


@action("carrier", has_team_kill, control=True)
def set_carrier(t: Table, value: str) -> Reply:
    order = t.state.team_orders.get(_legal(t, t.me, facts.KILL).group or "")
    if order is None or order.target is None or order.sacrifice_as:
        raise denied("target-first")
    return _give(t, cmd.OrderKill(t.me, order.target, int(value)))


def disguises(t: Table, seat: int) -> tuple[str, ...]:
    """What a seat's sacrifice may flip as. Raises if it can order none."""
    return _legal(t, seat, facts.SACRIFICE).disguises


@action("sacrifice", has_team_kill, control=True)
def sacrifice(t: Table, value: str = "") -> Reply:
    legal = _legal(t, t.me, facts.SACRIFICE)
    if value:
        return _give(t, cmd.Sacrifice(t.me, legal.disguises[int(value)]))
    if not legal.targets:
        raise RefusedError(legal.ability.refusal(legal.situation) or Why.LAST_OF_TEAM)
    return team.sacrifice_question(t.scene, t.setup, legal.disguises)


@action("choose", _is_choosing, control=True)
def choose(t: Table, value: str = "") -> Reply:
    """`value` is the places picked so far, such as `2.0.1`, with the prisoner's seat after a slash."""
    check(t.state, cmd.Choose(t.me, None))
    if value == team.RANDOM:
        return _give(t, cmd.Choose(t.me, None))
    places, _, prisoner = value.partition("/")
    picked = [int(place) for place in places.split(".") if place]
    picks = _complete_picks(t, picked)
    if picks is None:
        return team.next_question(t.scene, t.setup, picked)
    if not prisoner and needs_prisoner(t.setup, picks):
        return team.prisoner_question(t.scene, picked)
    return _give(t, cmd.Choose(t.me, facts.PregameChoice(picks, int(prisoner) if prisoner else None)))


def _complete_picks(t: Table, picked: list[int]) -> dict[str, str] | None:
    pregame = t.setup.pregame
    if not isinstance(pregame, FatesPregame):
        return all_picks(t.setup)[picked[0]] if picked else None
    roles = list(pregame.roles)
    left = [place for place in range(len(roles)) if place not in picked]
    if len(left) > 1:
        return None
    return dict(zip(pregame.fates, (roles[place] for place in [*picked, *left]), strict=False))


@action("ready", in_secret_phase, control=True)
def ready(t: Table, value: str) -> Reply:
    phase = t.phase
    moves.play_for_player(t, cmd.SetReady(t.me, value == "1"), f"ready:{t.me}")
    reply = note("ready" if value == "1" else "not-ready")
    if t.phase != phase:
        return reply
    return reply.with_buttons(seat_text.ready_button(t.scene, seat_view(t.state, t.me)))
