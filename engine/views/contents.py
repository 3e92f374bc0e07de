"""What a view holds for each audience, and what its reader can work out from that."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from engine.commands import Why
from engine.effects.ability import Ability
from engine.effects.limits import Situation
from engine.effects.modifiers import Compulsive
from engine.facts import (
    KILL,
    MAIN,
    Deed,
    Feed,
    Flip,
    Leak,
    Outcome,
    Phase,
    PregameChoice,
    Reason,
    TeamOrder,
    Verdict,
)
from engine.rules.day import verdict_on, votes_to_hammer
from engine.setup import DayRule, Effect, Setup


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
    line_up: list[str] | None = None
    """The cards that were dealt, where the setup shows them."""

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
