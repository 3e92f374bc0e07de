"""What each audience may know. Secrets are stripped here and in `engine.notices`, and nowhere else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from engine import events as ev
from engine.effects.limits import Situation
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
from engine.rules.day import verdict, votes_to_hammer
from engine.rules.winning import QUIET_PHASES_TO_DRAW
from engine.setup import Effect, Setup
from engine.state import Slot, State, slot

V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class PublicView:
    setup: Setup
    players: int
    phase: Phase
    alive: tuple[int, ...]
    flips: tuple[Flip, ...]
    votes: dict[int, int]
    suspended: frozenset[int]
    phases_to_draw: int | None
    """Set in the last cycle before a draw: how many more days and nights must pass without a death."""
    outcome: Outcome | None
    announced: dict[int, str] = field(default_factory=dict)
    """The cards that everyone has been shown."""

    @property
    def to_hammer(self) -> int | None:
        return votes_to_hammer(self.setup.day.rule, len(self.alive))

    @property
    def verdict(self) -> Verdict:
        """What the deadline would decide. It removes the suspended first."""
        return verdict(self.setup.day.rule, *self.count_without(self.suspended))

    def count_without(self, removed: Collection[int]) -> tuple[dict[int, int], int]:
        """The votes, and the number of the living, that a removal would leave."""
        left = set(self.alive).difference(removed)
        return {voter: aim for voter, aim in self.votes.items() if voter in left and aim not in removed}, len(left)


@dataclass(frozen=True, slots=True)
class TeamView:
    public: PublicView
    group: str
    members: tuple[int, ...]
    choice: PregameChoice | None
    order: TeamOrder | None

    @property
    def living(self) -> list[int]:
        return [seat for seat in self.members if seat in self.public.alive]

    @property
    def may_kill(self) -> bool:
        kill = self.public.setup.groups[self.group].abilities.get(KILL)
        return kill is not None and kill.refusal(self.situation()) is None

    @property
    def targets(self) -> list[int]:
        """Whom the team's kill may be aimed at."""
        kill = self.public.setup.groups[self.group].abilities.get(KILL)
        return kill.legal_targets(self.situation()) if kill else []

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
    others: dict[str, tuple[int | None, tuple[int, ...]]] = field(default_factory=dict)
    """The `stock` and `last_targets` of each ability on the card other than `main`."""

    @property
    def action(self) -> Effect | None:
        """The power on the card."""
        return self.public.setup.roles[self.card].action if self.card else None

    @property
    def alive(self) -> bool:
        return self.seat in self.public.alive

    @property
    def targets(self) -> list[int]:
        """Whom this seat's own power may be aimed at. If `action.takes_two`, an order names two of them."""
        ability = self.public.setup.roles[self.card].abilities.get(MAIN) if self.card and self.alive else None
        return ability.legal_targets(self.situation(MAIN)) if ability else []

    def situation(self, ability: str) -> Situation:
        charges, last_targets = (self.stock, self.last_targets) if ability == MAIN else self.others[ability]
        return Situation(self.seat, self.public.phase.number, self.public.alive, charges, last_targets)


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


@dataclass(frozen=True, slots=True)
class NightRecord:
    """A resolved night. As secret as a `FullView`."""

    night: int
    deeds: tuple[Deed, ...]
    deaths: list[tuple[int, Reason | str]]
    """Each seat that died, with the reason."""
    news: list[Leak | Feed]


def public_view(state: State) -> PublicView:
    left = QUIET_PHASES_TO_DRAW - state.quiet + 1
    return PublicView(
        state.setup,
        state.players,
        state.phase,
        tuple(sorted(state.alive)),
        state.flips,
        state.counted_votes,
        state.suspended,
        left if left <= 2 and state.outcome is None else None,
        state.outcome,
        state.announced,
    )


def team_view(state: State, group: str) -> TeamView:
    pregame = state.setup.pregame
    choice = state.choice if pregame and pregame.group == group else None
    return TeamView(public_view(state), group, tuple(state.members(group)), choice, state.team_orders.get(group))


def seat_view(state: State, seat: int) -> SeatView:
    group = state.group_of(seat)
    team = team_view(state, group) if group else None
    if team and seat not in state.alive:
        team = TeamView(team.public, team.group, team.members, team.choice, order=None)
    others = state.card(seat).other_actions if seat in state.roles else ()
    return SeatView(
        team.public if team else public_view(state),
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
        {key: (state.stock.get(slot(seat, key)), state.last_targets.get(slot(seat, key), ())) for key in others},
    )


def full_view(state: State) -> FullView:
    return FullView(
        public_view(state),
        state.roles,
        state.choice,
        _main_only(state.stock),
        _main_only(state.orders),
        state.team_orders,
        state.ready,
        _main_only(state.seconds),
    )


def _main_only(by_slot: dict[Slot, V]) -> dict[int, V]:
    return {at: value for at, value in by_slot.items() if isinstance(at, int)}


def told(state: State, events: Iterable[ev.Event], seat: int) -> list[Finding | Leak | Feed]:
    """Every result that `events` gave a seat. A group's news reaches its members while they live."""
    results: list[Finding | Leak | Feed] = []
    alive = True
    for event in events:
        if isinstance(event, ev.Died) and event.flip.seat == seat:
            alive = False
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
