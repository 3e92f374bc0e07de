"""What each audience may know. Secrets are stripped here and in `engine.notices`, and nowhere else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from engine import events as ev
from engine.commands import Why
from engine.effects.ability import Ability
from engine.effects.limits import Situation
from engine.effects.modifiers import Compulsive
from engine.facts import (
    KILL,
    MAIN,
    Deed,
    Feed,
    Finding,
    Flip,
    Leak,
    Outcome,
    Phase,
    PregameChoice,
    Reason,
    TeamOrder,
    Verdict,
)
from engine.host_changes import Revived
from engine.rules.chats import rooms, talks_by_day
from engine.rules.day import verdict_on, votes_to_hammer
from engine.rules.powers import has_trait, situation
from engine.rules.winning import quiet_phases_to_draw
from engine.setup import DayRule, Effect, Setup
from engine.setup.closed import NOTHING_KNOWN, Known, known_part
from engine.state import Slot, State, slot

V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class PublicView:
    setup: Setup
    """Until a closed game is over, only the part that this view's reader may know."""
    players: int
    phase: Phase
    alive: tuple[int, ...]
    flips: tuple[Flip, ...]
    votes: dict[int, int]
    suspended: frozenset[int]
    phases_to_draw: int | None
    """Set in the last two phases before a draw: how many more must pass without a death."""
    outcome: Outcome | None
    announced: dict[int, str] = field(default_factory=dict)
    """The cards that everyone has been shown. One is empty if they were told only that its holder is town."""
    is_held: bool = False
    """The phase takes no more votes or orders, and waits to be resolved."""
    hammer: Verdict | None = None
    """What a twilight will end in."""

    @property
    def day_rule(self) -> DayRule:
        return self.setup.day.rule_on(self.phase.number)

    @property
    def to_hammer(self) -> int | None:
        return votes_to_hammer(self.day_rule, len(self.alive))

    @property
    def verdict(self) -> Verdict:
        """What the deadline would decide. It removes the suspended first."""
        return self.hammer or verdict_on(self.phase.number, self.setup.day, *self.count_without(self.suspended))

    def count_without(self, removed: Collection[int]) -> tuple[dict[int, int], int]:
        """The votes, and the number of the living, that a removal would leave."""
        left = set(self.alive).difference(removed)
        return {voter: aim for voter, aim in self.votes.items() if voter in left and aim not in removed}, len(left)


@dataclass(frozen=True, slots=True)
class PowerView:
    """One ability of a named role that takes an order."""

    ability: Ability
    situation: Situation
    named: tuple[int, ...] | None
    """Whom its standing order or choice names. None if there is none, and empty for No Action."""


@dataclass(frozen=True, slots=True)
class ChatView:
    key: str
    members: tuple[int, ...]
    talks_by_day: bool
    room: int | None
    """See `engine.rules.chats.rooms`."""


@dataclass(frozen=True, slots=True)
class Secrets:
    """What the holder of a named role knows beyond their card."""

    side: str
    powers: dict[str, PowerView]
    chats: tuple[ChatView, ...]
    is_stripped: bool
    """They have lost every power on their card."""
    inherited: str | None
    """The role that they took over as a Universal Backup."""
    woken: tuple[Ability, ...]
    multitasks: bool
    lovers: tuple[int, ...]
    mark: int | None
    has_won: bool
    known_team: tuple[int, ...]
    """For a Traitor."""
    fallback: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TeamView:
    public: PublicView
    group: str
    members: tuple[int, ...]
    choice: PregameChoice | None
    order: TeamOrder | None
    carries: dict[int, PowerView] = field(default_factory=dict)
    """For each living member whose role changes the kill that they carry."""
    busy: tuple[int, ...] = ()
    """Members who cannot carry it because they are using an action."""
    has_traitor: bool = False
    room: int | None = None

    @property
    def living(self) -> list[int]:
        return [seat for seat in self.members if seat in self.public.alive]

    @property
    def may_kill(self) -> bool:
        kill = self.public.setup.groups[self.group].abilities.get(KILL)
        return kill is not None and kill.refusal(self.situation()) is None

    @property
    def must_kill(self) -> bool:
        return self.public.setup.night.must_kill and self.may_kill

    @property
    def foes(self) -> list[int]:
        """Those of `targets` who are outside the team."""
        return [target for target in self.targets if target not in self.members]

    @property
    def targets(self) -> list[int]:
        """Whom the team's kill may be aimed at."""
        kill = self.public.setup.groups[self.group].abilities.get(KILL)
        targets = kill.legal_targets(self.situation()) if kill else []
        if self.carries or self.busy or (kill and kill.targets.whom == "anyone"):
            return [target for target in targets if self.carriers(target)]
        return targets

    def with_everyone_free(self) -> "TeamView":
        """As it would be if no member were using an action."""
        return replace(self, busy=())

    def why_not_carry(self, seat: int, target: int) -> Why | None:
        if seat == target:
            return Why.SELF_TARGET
        carry = self.carries.get(seat)
        if carry and target not in carry.ability.legal_targets(carry.situation):
            return Why.CANNOT_CARRY
        return Why.ACT_OR_KILL if seat in self.busy else None

    def carriers(self, target: int) -> list[int]:
        """Who can carry the kill to that target."""
        return [seat for seat in self.living if not self.why_not_carry(seat, target)]

    def situation(self, sender: int | None = None) -> Situation:
        return Situation(sender, self.public.phase.number, self.public.alive, team=self.living)


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    card: str | None
    """None until this seat is dealt."""
    stock: int | None
    has_ordered: bool
    order: int | None
    ready: bool
    last_gasp: bool
    team: TeamView | None
    second: int | None = None
    """The order's second target."""
    last_targets: tuple[int, ...] = ()
    secrets: Secrets | None = None
    """In a setup with named roles, once this seat is dealt."""
    cleared: int | None = None
    """Whom their free result showed to be town."""
    known_roles: dict[int, str] = field(default_factory=dict)
    """The other seats whose roles their card tells them."""
    side: str | None = None

    @property
    def action(self) -> Effect | None:
        """The power on the card, unless it is a named role's."""
        is_stripped = self.secrets is not None and self.secrets.is_stripped
        return self.public.setup.roles[self.card].action if self.card and not is_stripped else None

    @property
    def powers(self) -> dict[str, PowerView]:
        return self.secrets.powers if self.secrets else {}

    @property
    def is_compelled(self) -> bool:
        """Whether silence could take a target from their own list."""
        carry = self.team.carries.get(self.seat) if self.team else None
        powers = (*self.powers.values(), *filter(None, [carry]))
        return any(power.ability.find(Compulsive) == Compulsive(by_list=True) for power in powers)

    @property
    def alive(self) -> bool:
        return self.seat in self.public.alive

    @property
    def targets(self) -> list[int]:
        """Whom this seat's own power may be aimed at. If `action.takes_two`, an order names two of them."""
        ability = (
            self.public.setup.roles[self.card].abilities.get(MAIN) if self.card and self.action and self.alive else None
        )
        return ability.legal_targets(self.situation(MAIN)) if ability else []

    def situation(self, ability: str) -> Situation:
        if ability != MAIN:
            return self.powers[ability].situation
        return Situation(self.seat, self.public.phase.number, self.public.alive, self.stock, self.last_targets)


@dataclass(frozen=True, slots=True)
class FullView:
    """The whole truth, for hosts who do not play, and for everyone at the end."""

    public: PublicView
    roles: dict[int, str]
    choice: PregameChoice | None
    stock: dict[int, int]
    orders: dict[int, int | None]
    team_orders: dict[str, TeamOrder]
    ready: frozenset[int]
    seconds: dict[int, int] = field(default_factory=dict)
    sides: dict[int, str] = field(default_factory=dict)
    secrets: dict[int, Secrets] = field(default_factory=dict)
    cleared: dict[int, int] = field(default_factory=dict)
    """Each free result."""


@dataclass(frozen=True, slots=True)
class NightRecord:
    """A resolved night. As secret as a `FullView`."""

    night: int
    deeds: tuple[Deed, ...]
    deaths: list[tuple[int, Reason | str]]
    """Each seat that died, with the reason."""
    news: list[Leak | Feed]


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
    )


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
