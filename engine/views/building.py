"""Makes each view from the state. Secrets are stripped here and in `engine.notices`, and nowhere else."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from engine import events as ev
from engine.commands import Why
from engine.effects.ability import Ability
from engine.facts import (
    MAIN,
    Feed,
    Finding,
    Leak,
)
from engine.host_changes import Revived
from engine.rules.chats import rooms, talks_by_day
from engine.rules.powers import has_trait, situation
from engine.rules.winning import quiet_phases_to_draw
from engine.setup.closed import NOTHING_KNOWN, Known, known_part
from engine.state import Slot, State, slot
from engine.views.contents import ChatView, FullView, NightRecord, PowerView, PublicView, SeatView, Secrets, TeamView

V = TypeVar("V")


def public_view(state: State) -> PublicView:
    return _public_view(state, NOTHING_KNOWN)


def _public_view(state: State, known: Known) -> PublicView:
    setup = state.setup
    if setup.closed and state.outcome is None:
        setup = known_part(setup, replace(known, names=(*known.names, *filter(None, state.announced.values()))))
    left = quiet_phases_to_draw(state.setup) - state.quiet + 1
    return PublicView(
        setup,
        state.players,
        state.phase,
        tuple(sorted(state.alive)),
        state.flips,
        state.counted_votes,
        state.suspended,
        left if left <= 2 and state.outcome is None else None,
        state.outcome,
        state.announced,
        state.is_held,
        state.hammer,
        _line_up(state),
    )


def _line_up(state: State) -> list[str] | None:
    """The cards that were dealt, in the setup's order. None unless the setup makes them public."""
    setup = state.setup
    if setup.closed or not setup.shows_line_up or len(state.roles) < state.players:
        return None
    return sorted((setup.card_of(state.dealt_role(seat)) for seat in state.roles), key=list(setup.roles).index)


def team_view(state: State, group: str) -> TeamView:
    pregame = state.setup.pregame
    choice = state.choice if pregame and pregame.group == group else None
    members = tuple(state.members(group))
    public = _public_view(state, Known(groups=(group,))) if state.setup.closed else public_view(state)
    view = TeamView(public, group, members, choice, state.team_orders.get(group))
    if not (state.setup.has_named_roles or state.setup.night.act_or_kill):
        return view
    carries = {seat: _power(state, seat, carry) for seat in view.living if (carry := state.carry_of(seat))}
    busy = tuple(seat for seat in view.living if _is_busy(state, seat))
    sides = {state.side(seat) for seat in members}
    has_traitor = any(state.is_traitor(seat) and state.side(seat) in sides for seat in state.roles)
    return replace(view, carries=carries, busy=busy, has_traitor=has_traitor, room=rooms(state).get(group))


def _is_busy(state: State, seat: int) -> bool:
    if not state.setup.night.act_or_kill or state.phase.kind != "night" or has_trait(state, seat, "multitasking"):
        return False
    return any(target != seat for key in state.abilities(seat) for target in state.named_by(seat, key))


def seat_view(state: State, seat: int) -> SeatView:
    group = state.group_of(seat)
    team = team_view(state, group) if group else None
    if team and seat not in state.alive:
        members = _known_members(state, seat, team.group)
        team = replace(team, members=members, order=None, carries={}, busy=())
    if state.setup.closed:
        public = _public_view(state, _known_to(state, seat))
    else:
        public = team.public if team else public_view(state)
    return SeatView(
        public,
        seat,
        state.setup.card_of(state.roles[seat]) if seat in state.roles else None,
        state.stock.get(seat),
        seat in state.orders,
        state.orders.get(seat),
        seat in state.ready,
        seat in state.gasps,
        team,
        state.seconds.get(seat),
        state.last_targets.get(seat, ()),
        _secrets(state, seat) if state.setup.has_named_roles and seat in state.roles else None,
        state.statuses.cleared.get(seat),
        _known_roles(state, seat),
        state.sides.get(seat),
    )


def known_holding(state: State, seat: int) -> object:
    """What a seat knows of its own holding, for comparing. A hidden role and a trait's shots are no part of that."""
    view = seat_view(state, seat)
    charges = {key: power.situation.charges for key, power in view.powers.items()}
    return view.stock, replace(state.holding(seat), role=view.card or "", charges={}), charges


def _known_to(state: State, seat: int) -> Known:
    if seat not in state.roles:
        return NOTHING_KNOWN
    cards = (state.setup.card_of(state.roles[seat]), *filter(None, [state.statuses.inherited.get(seat)]))
    groups = tuple(chat for chat in state.chats[seat] if chat in state.setup.groups)
    return Known(cards, sides=(state.side(seat),), groups=groups)


def _known_roles(state: State, seat: int) -> dict[int, str]:
    if seat not in state.roles or not (known := state.role(seat).knows_who):
        return {}
    return {other: role for other in state.roles if (role := state.dealt_role(other)) in known and other != seat}


def _secrets(state: State, seat: int) -> Secrets:
    """Traits are left out, since their holder is not told when one takes effect."""
    statuses, is_alive, held = state.statuses, seat in state.alive, state.abilities(seat)
    # The card's, which may hide the true role's.
    shown = [state.card(seat).abilities.get(key, ability) for key, ability in held.items() if key != MAIN]
    ordered = (ability for ability in shown if is_alive and ability.when in ("night", "day", "choice"))
    team = (other for other in state.roles if state.side(other) == state.side(seat) and not state.is_traitor(other))
    return Secrets(
        state.side(seat),
        {ability.key: _power(state, seat, ability) for ability in ordered},
        tuple(
            ChatView(
                chat, _known_members(state, seat, chat), is_alive and talks_by_day(state, chat), rooms(state).get(chat)
            )
            for chat in state.chats_of(seat)
        ),
        seat in statuses.stripped,
        statuses.inherited.get(seat),
        tuple(ability for ability in state.awake(seat) if ability.is_backup),
        has_trait(state, seat, "multitasking"),
        tuple(sorted({*statuses.partners.get(seat, ()), *_told_loves(state, seat)})),
        statuses.marks.get(seat),
        seat in statuses.fulfilled,
        tuple(sorted(team)) if state.is_traitor(seat) else (),
        statuses.fallbacks.get(seat, ()),
    )


def _told_loves(state: State, seat: int) -> tuple[int, ...]:
    """Someone who died on the night that a Cupid chose them was never told, so the dead are shown none."""
    return state.statuses.loves.get(seat, ()) if seat in state.alive else ()


def _power(state: State, seat: int, ability: Ability) -> PowerView:
    now, at = situation(state, seat, ability), slot(seat, ability.key)
    if ability.when == "choice":
        chosen = state.statuses.choices.get(str(at))
        return PowerView(ability, now, (chosen,) if chosen is not None and chosen in state.alive else None)
    if (
        now.by_day
        and not state.setup.day.repeat_actions
        and any(state.named_by(seat, key) for key in state.abilities(seat))
    ):
        now = replace(now, barred=Why.ACTED_TODAY)
    return PowerView(ability, now, state.named_by(seat, ability.key) if at in state.orders else None)


def _known_members(state: State, seat: int, chat: str) -> tuple[int, ...]:
    """The dead are not shown who has joined since, or whom a host has taken out."""
    if seat in state.alive:
        return tuple(state.members(chat))
    died = next((place for place, flip in enumerate(state.flips) if flip.seat == seat), len(state.flips))
    joins = [(member, deaths > died) for member, key, deaths in state.statuses.joined if key == chat]
    moved = {made.change.seat for made in state.changes if chat in made.before.chats}
    dealt = {it for it in moved if chat in state.chats_for(it, state.setup.roles[state.dealt_role(it)])}
    later = {member for member, is_later in joins if is_later and (member, False) not in joins} - dealt
    return tuple(sorted(moved.union(state.members(chat)) - later))


def full_view(state: State) -> FullView:
    return FullView(
        replace(public_view(state), setup=state.setup),
        state.roles,
        state.choice,
        _main_only(state.stock),
        _main_only(state.orders),
        state.team_orders,
        state.ready,
        _main_only(state.seconds),
        state.sides,
        {seat: _true_secrets(state, seat) for seat in state.roles if state.setup.has_named_roles},
        state.statuses.cleared,
    )


def _true_secrets(state: State, seat: int) -> Secrets:
    lovers = {*state.statuses.partners.get(seat, ()), *state.statuses.loves.get(seat, ())}
    return replace(_secrets(state, seat), lovers=tuple(sorted(lovers)))


def _main_only(by_slot: dict[Slot, V]) -> dict[int, V]:
    return {at: value for at, value in by_slot.items() if isinstance(at, int)}


def told(state: State, events: Iterable[ev.Event], seat: int) -> list[Finding | Leak | Feed]:
    """Every result that `events` gave a seat. A group's news reaches its members while they live."""
    results: list[Finding | Leak | Feed] = []
    alive = True
    for event in events:
        if isinstance(event, ev.Died) and event.flip.seat == seat:
            alive = False
        elif isinstance(event, Revived) and event.seat == seat:
            alive = True
        elif isinstance(event, ev.Learned) and event.seat == seat:
            results.append(event.finding)
        elif isinstance(event, ev.TeamLearned) and alive and event.group == state.group_of(seat):
            results.append(event.news)
    return results


def night_records(events: Iterable[ev.Event], night: int = 0) -> list[NightRecord]:
    """The resolved nights in `events`. If they start in the middle of a night, `night` is its number."""
    records: list[NightRecord] = []
    for event in events:
        if isinstance(event, ev.PhaseBegan):
            night = event.phase.number
        elif isinstance(event, ev.NightEnded):
            records.append(NightRecord(night, event.deeds, [], []))
        elif isinstance(event, ev.Died) and event.flip.how == "night":
            records[-1].deaths.append((event.flip.seat, event.reason))
        elif isinstance(event, ev.TeamLearned):
            records[-1].news.append(event.news)
    return records
