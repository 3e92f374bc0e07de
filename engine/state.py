"""The whole truth about a game, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeVar, assert_never

from pydantic import Field, SkipValidation

from engine import events as ev
from engine.effects.ability import Ability
from engine.facts import KILL, MAIN, SACRIFICE, Flip, Order, Outcome, Phase, PregameChoice, TeamOrder, Verdict
from engine.host_changes import Holding, HostChanged, HostEvent, HostUndid, Made, Placed, Revived, RoleAdded
from engine.named.catalogue import NEIGHBORS, OWN_CHAT
from engine.rules.dice import Dice
from engine.setup import INHERITED as INHERITED
from engine.setup import Role, Setup
from engine.setup.closed import with_role
from engine.statuses import Statuses, StatusEvent, evolve_statuses

K = TypeVar("K")
V = TypeVar("V")

SIGNUP = Phase("signup")
_OPEN = {"is_held": False, "hammer": None}

Slot = Annotated[int | str, Field(union_mode="left_to_right")]
"""Where the order and the charges of one ability of one seat are kept. See `slot`."""


def slot(seat: int, ability: str) -> Slot:
    """The key of a seat's ability in `State`. For `main` it is the seat alone, as in released states."""
    return seat if ability == MAIN else f"{seat}/{ability}"


@dataclass(frozen=True, repr=False)
class State:
    """A game at one moment, never changed in place. It has no repr, so that no log can show it."""

    setup: SkipValidation[Setup]
    """The setup was checked when it was read. Checking it again would be most of the cost of loading a state."""
    players: int
    seed: str
    """Secret random bytes, in hexadecimal."""
    alive: frozenset[int]
    phase: Phase = SIGNUP
    roles: dict[int, str] = field(default_factory=dict)
    wish: tuple[int, str] | None = None
    choice: PregameChoice | None = None
    choices_made: int = 0
    flips: tuple[Flip, ...] = ()
    stock: dict[Slot, int] = field(default_factory=dict)
    """The charges left of each ability that has shots or a stock."""
    votes: dict[int, int] = field(default_factory=dict)
    """Voter to target, oldest vote first."""
    orders: dict[Slot, int | None] = field(default_factory=dict)
    """The first target of each seat's own order, or None for No Action."""
    team_orders: dict[str, TeamOrder] = field(default_factory=dict)
    ready: frozenset[int] = frozenset()
    suspended: frozenset[int] = frozenset()
    gasps: frozenset[int] = frozenset()
    quiet: int = 0
    """Days and nights in a row without a death, counting this one."""
    outcome: Outcome | None = None
    seconds: dict[Slot, int] = field(default_factory=dict)
    """The second target of each order that has one."""
    last_targets: dict[Slot, tuple[int, ...]] = field(default_factory=dict)
    """Whom each order named in the latest night that has ended."""
    absorbed: dict[int, int] = field(default_factory=dict)
    """How many kills each seat's limited bulletproof has stopped."""
    announced: dict[int, str] = field(default_factory=dict)
    """The cards that everyone has been shown. One is empty if they were told only that its holder is town."""
    gasped: frozenset[int] = frozenset()
    """Who has used their last gasp. After an undo they may be alive again."""
    sides: dict[int, str] = field(default_factory=dict)
    """A role gives a seat its side and its chats at the deal. From then on the rules read them here."""
    chats: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The groups and neighborhoods that each seat is in, its team first."""
    statuses: Statuses = field(default_factory=Statuses)
    is_held: bool = False
    """The phase takes no more votes or orders, and waits to be resolved."""
    hammer: Verdict | None = None
    """What a twilight will end in."""
    placed: dict[int, str] = field(default_factory=dict)
    changes: tuple[Made, ...] = ()
    """All that hosts have changed by hand, undone or not."""
    added_roles: dict[str, str] = field(default_factory=dict)
    """The named roles that hosts have added to `setup`, by key."""
    buried_stock: dict[int, int] = field(default_factory=dict)
    """What the dead had left for their `main` ability, in case a host revives them."""

    def role(self, seat: int) -> Role:
        return self.setup.roles[self.roles[seat]]

    def card(self, seat: int) -> Role:
        return self.setup.roles[self.setup.card_of(self.roles[seat])]

    def side(self, seat: int) -> str:
        return self.sides[seat]

    def is_traitor(self, seat: int) -> bool:
        """On any other side than the role's own, a Traitor is a member like the rest."""
        return self.role(seat).is_traitor and self.side(seat) == self.role(seat).side

    def group_of(self, seat: int) -> str | None:
        return next((chat for chat in self.chats.get(seat, ()) if chat in self.setup.groups), None)

    def chats_of(self, seat: int) -> list[str]:
        """Without a group that has no chat, such as a Serial Killer's."""
        groups = self.setup.groups
        return [chat for chat in self.chats.get(seat, ()) if chat not in groups or groups[chat].has_chat]

    def own_chat(self, seat: int) -> str:
        """A Neighborizer's. Its members see this key, so it must not tell whose it is."""
        return f"{NEIGHBORS}-{Dice(self.seed, f'chat-{seat}').below(16**8):08x}"

    def chats_for(self, seat: int, role: Role) -> tuple[str, ...]:
        """Those that a role would put the seat in."""
        return tuple(self.own_chat(seat) if chat == OWN_CHAT else chat for chat in role.chats)

    def holding(self, seat: int) -> Holding:
        statuses, keys = self.statuses, self.abilities(seat)
        charges = {key: self.stock[slot(seat, key)] for key in keys if slot(seat, key) in self.stock}
        extras = seat in statuses.stripped, statuses.inherited.get(seat), statuses.marks.get(seat)
        return Holding(self.roles[seat], self.sides[seat], self.chats[seat], charges, *extras)

    def dealt_role(self, seat: int) -> str:
        return next((made.before.role for made in self.changes if made.change.seat == seat), self.roles[seat])

    def chats_ever(self, seat: int) -> set[str]:
        """With those that a host has taken the seat out of."""
        own = (made for made in self.changes if made.change.seat == seat)
        holdings = (holding for made in own for holding in (made.before, made.event.holding) if holding)
        groups, chats = self.setup.groups, (chat for holding in holdings for chat in holding.chats)
        return {*self.chats_of(seat), *(chat for chat in chats if chat not in groups or groups[chat].has_chat)}

    def roles_held(self, seat: int) -> list[Role]:
        """Those whose powers the seat has now: as dealt, and any inherited. A Cultist has none."""
        if seat in self.statuses.stripped:
            return []
        inherited = self.statuses.inherited.get(seat)
        return [self.role(seat), self.setup.roles[inherited]] if inherited else [self.role(seat)]

    def abilities(self, seat: int) -> dict[str, Ability]:
        """Every action and trait that the seat has now, even if it is spent, dormant or disabled."""
        if seat in self.statuses.stripped:
            return {}
        own, inherited = self.role(seat).abilities, self.statuses.inherited.get(seat)
        if not inherited:
            return own
        bequest = self.setup.roles[inherited].bequest
        # A player carries the team's kill in one way only, so inherited limits on it replace their own.
        replaced = {ability.role for ability in bequest.values() if ability.when == "carry"}
        return {key: ability for key, ability in own.items() if ability.role not in replaced} | bequest

    def awake(self, seat: int) -> list[Ability]:
        return [ability for ability in self.abilities(seat).values() if not self.is_dormant(seat, ability)]

    def is_dormant(self, seat: int, ability: Ability) -> bool:
        return ability.is_backup and slot(seat, ability.key) not in self.statuses.woken

    def carry_of(self, seat: int) -> Ability | None:
        """The team's kill as this seat carries it, if their role changes it."""
        return next((ability for ability in self.abilities(seat).values() if ability.when == "carry"), None)

    def members(self, group: str) -> list[int]:
        """Living and dead, in seat order."""
        return sorted(seat for seat, groups in self.chats.items() if group in groups)

    def named_by(self, seat: int, ability: str = MAIN) -> tuple[int, ...]:
        """The targets of a seat's standing order."""
        return _named(self, slot(seat, ability))

    def ability_of(self, order: Order) -> Ability:
        if order.group is None:
            return self.abilities(order.sender)[order.ability]
        carry = None if order.performer is None else self.carry_of(order.performer)
        return carry or self.setup.groups[order.group].abilities[order.ability]

    def standing_orders(self) -> list[Order]:
        """The seats' own orders in seat order, and then the groups'."""
        orders = [
            Order(seat, key, self.named_by(seat, key), seat, message=self.statuses.messages.get(f"{seat}/{key}"))
            for seat in sorted(self.roles)
            for key in self.abilities(seat)
            if slot(seat, key) in self.orders
        ]
        for group, given in self.team_orders.items():
            key, targets = SACRIFICE if given.sacrifice_as else KILL, () if given.target is None else (given.target,)
            orders.append(Order(given.by, key, targets, given.carrier, group, given.sacrifice_as))
        return orders

    @property
    def counted_votes(self) -> dict[int, int]:
        """In a twilight, those that counted at the hammer."""
        uncounted = () if self.hammer else self.suspended
        return {voter: target for voter, target in self.votes.items() if voter not in uncounted}


def new_game(setup: Setup, players: int, seed: bytes) -> State:
    return State(setup, players, seed.hex(), frozenset(range(players)))


def evolve(state: State, event: ev.Event) -> State:  # noqa: C901 - one flat case for each event
    """The state after one event. `Undone` needs the whole log: see `engine.history.replay`."""
    match event:
        case ev.Voted(seat, target):
            votes = _without(state.votes, seat)
            return _changed(state, votes=votes if target is None else votes | {seat: target})
        case ev.Ordered(seat, target, second):
            at = slot(seat, event.ability)
            seconds = _without(state.seconds, at) if second is None else state.seconds | {at: second}
            if event.message is not None:
                state = _with_statuses(state, messages=state.statuses.messages | {str(at): event.message})
            return _changed(state, orders=state.orders | {at: target}, seconds=seconds)
        case ev.TeamOrdered(group, order):
            return _changed(state, team_orders=state.team_orders | {group: order})
        case ev.Readied(seat, ready):
            return _changed(state, ready=state.ready | {seat} if ready else state.ready - {seat})
        case ev.PhaseBegan(phase):
            return _begun(state, phase)
        case ev.Died(flip):
            if flip.seat in state.stock:
                state = _changed(state, buried_stock=state.buried_stock | {flip.seat: state.stock[flip.seat]})
            return _changed(
                state,
                alive=state.alive - {flip.seat},
                flips=(*state.flips, flip),
                # A named role's charges stay, for a Universal Backup to inherit.
                stock=_without(state.stock, slot(flip.seat, MAIN)),
                suspended=state.suspended - {flip.seat},
                gasps=state.gasps | {flip.seat} if event.last_gasp else state.gasps,
                quiet=0,
            )
        case ev.NightEnded():
            return _changed(state, last_targets={at: _named(state, at) for at in state.orders} | _carried(state))
        case ev.DayEnded() if state.setup.has_named_roles and state.phase.round in (0, state.setup.day.lynches):
            return _with_statuses(state, day_targets={str(at): _named(state, at) for at in state.orders})
        case ev.KillAbsorbed(seat):
            return _changed(state, absorbed=state.absorbed | {seat: state.absorbed.get(seat, 0) + 1})
        case ev.DayEnded() | ev.DayActed() | ev.Learned() | ev.TeamLearned():
            return state
        case ev.Dealt(roles):
            return _dealt(state, roles)
        case ev.Wished(seat, card):
            return _changed(state, wish=(seat, card))
        case ev.Chosen(_, choice):
            return _changed(state, choice=choice, choices_made=state.choices_made + 1)
        case ev.VoteDropped(seat):
            return _changed(state, votes=_without(state.votes, seat))
        case ev.OrderDropped(seat, ability):
            at = slot(seat, ability)
            return _changed(state, orders=_without(state.orders, at), seconds=_without(state.seconds, at))
        case ev.TeamOrderDropped(group):
            return _changed(state, team_orders=_without(state.team_orders, group))
        case ev.StockChanged(seat, amount):
            return _changed(state, stock=state.stock | {slot(seat, event.ability): amount})
        case ev.Suspended(seat):
            # It outlasts an undo, which may take back the player's revival.
            return _changed(state, suspended=state.suspended | ({seat} & state.alive))
        case ev.Pardoned(seat):
            return _changed(state, suspended=state.suspended - {seat})
        case ev.GaspClosed(seat, used):
            return _changed(state, gasps=state.gasps - {seat}, gasped=state.gasped | {seat} if used else state.gasped)
        case ev.GameEnded(outcome):
            over = Phase("over", state.phase.number)
            return _changed(state, phase=over, outcome=outcome, gasps=frozenset(), suspended=frozenset(), **_OPEN)
        case ev.Announced(seat):
            return _changed(state, announced=state.announced | {seat: ""})
        case ev.Converted(seat, side, keeps_powers):
            stripped = state.statuses.stripped if keeps_powers else state.statuses.stripped | {seat}
            return _with_statuses(_changed(state, sides=state.sides | {seat: side}), stripped=stripped)
        case ev.Joined(seat, chat):
            chats = sorted((*state.chats[seat], chat), key=lambda key: key not in state.setup.groups)
            joined = (*state.statuses.joined, (seat, chat, len(state.flips)))
            return _with_statuses(_changed(state, chats=state.chats | {seat: tuple(chats)}), joined=joined)
        case _ if isinstance(event, StatusEvent):
            return _changed(state, statuses=evolve_statuses(state.statuses, event))
        case ev.Held(verdict):
            return _changed(state, is_held=True, hammer=verdict, votes=state.counted_votes)
        case _ if isinstance(event, HostEvent):
            return _after_the_host(state, event)
        case ev.Undone():
            raise ValueError("an undo can only be applied by replaying the log")
        case _:
            assert_never(event)


def _begun(state: State, phase: Phase) -> State:
    if phase.round > 1:
        # It is the same day, so a day action that was taken stays taken.
        return _changed(state, phase=phase, quiet=state.quiet + 1, votes={}, **_OPEN)
    counts = phase.kind == "day" or (phase.kind == "night" and state.setup.has_nights)
    return _changed(
        state,
        phase=phase,
        quiet=state.quiet + counts,
        votes={},
        orders={},
        seconds={},
        team_orders={},
        ready=frozenset(),
        **_OPEN,
    )


def _after_the_host(state: State, event: HostEvent) -> State:
    match event:
        case HostChanged(change, holding):
            flip = next((flip for flip in state.flips if flip.seat == change.seat), None)
            made = Made(event, state.phase, state.holding(change.seat), flip)
            state = _changed(state, changes=(*state.changes, made))
            return _given(state, change.seat, holding) if holding else state
        case HostUndid(number):
            changes = list(state.changes)
            made = changes[number] = replace(changes[number], is_undone=True)
            state = _changed(state, changes=tuple(changes))
            if made.change.kind == "revive":
                # The first death stands again, so a Jester who was lynched has still won.
                flips = (made.flip if flip.seat == made.change.seat else flip for flip in state.flips)
                return _changed(state, flips=tuple(flips))
            return _given(state, made.change.seat, made.before) if made.event.holding else state
        case Revived(seat):
            return _revived(state, seat)
        case RoleAdded(key, role):
            return _changed(state, setup=with_role(state.setup, key, role), added_roles=state.added_roles | {key: role})
        case Placed(roles):
            return _changed(state, placed=roles)
        case _:
            assert_never(event)


def _revived(state: State, seat: int) -> State:
    place = [flip.seat for flip in state.flips].index(seat)
    joined = tuple((member, chat, deaths - (deaths > place)) for member, chat, deaths in state.statuses.joined)
    return _changed(
        _with_statuses(state, joined=joined),
        alive=state.alive | {seat},
        flips=state.flips[:place] + state.flips[place + 1 :],
        gasps=state.gasps - {seat},
        stock=state.stock | {seat: state.buried_stock[seat]} if seat in state.buried_stock else state.stock,
        buried_stock=_without(state.buried_stock, seat),
    )


def _given(state: State, seat: int, holding: Holding) -> State:
    # With those of abilities that a recruit has lost, which a new role may have under the same key.
    statuses, stock = state.statuses, {at: n for at, n in state.stock.items() if str(at).split("/")[0] != str(seat)}
    joined = ((seat, chat, len(state.flips)) for chat in holding.chats if chat not in state.chats[seat])
    state = _with_statuses(
        state,
        stripped=statuses.stripped | {seat} if holding.is_stripped else statuses.stripped - {seat},
        inherited=_set_or_drop(statuses.inherited, seat, holding.inherited),
        marks=_set_or_drop(statuses.marks, seat, holding.mark),
        joined=(*statuses.joined, *joined),
    )
    return _changed(
        state,
        roles=state.roles | {seat: holding.role},
        sides=state.sides | {seat: holding.side},
        chats=state.chats | {seat: holding.chats},
        stock=stock | {slot(seat, key): left for key, left in holding.charges.items()},
    )


def _dealt(state: State, roles: dict[int, str]) -> State:
    stock, announced, sides, chats = dict(state.stock), dict(state.announced), dict(state.sides), dict(state.chats)
    for seat, key in roles.items():
        role = state.setup.roles[key]
        sides[seat], chats[seat] = role.side, state.chats_for(seat, role)
        for ability in role.abilities.values():
            if ability.charges is not None:
                stock[slot(seat, ability.key)] = ability.charges
        if role.announced:
            announced[seat] = state.setup.card_of(key)
    return _changed(state, roles=state.roles | roles, stock=stock, announced=announced, sides=sides, chats=chats)


class Ruling:
    """Collects the events of one decision, keeping the state in step with them."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)


def _changed(state: State, **changes: Any) -> State:
    """Like `replace`, which would take a third of a simulated game."""
    changed = object.__new__(State)
    object.__setattr__(changed, "__dict__", vars(state) | changes)
    return changed


def _with_statuses(state: State, **changes: Any) -> State:
    return _changed(state, statuses=replace(state.statuses, **changes))


def _carried(state: State) -> dict[Slot, tuple[int, ...]]:
    """Whom each kill named whose carrier's role changes it."""
    kills = [
        (o.carrier, o.target) for o in state.team_orders.values() if o.carrier is not None and o.target is not None
    ]
    return {slot(seat, carry.key): (target,) for seat, target in kills if (carry := state.carry_of(seat))}


def _named(state: State, at: Slot) -> tuple[int, ...]:
    return tuple(target for target in (state.orders.get(at), state.seconds.get(at)) if target is not None)


def _without(mapping: dict[K, V], key: K) -> dict[K, V]:
    rest = dict(mapping)
    rest.pop(key, None)
    return rest


def _set_or_drop(mapping: dict[K, V], key: K, value: V | None) -> dict[K, V]:
    return _without(mapping, key) if value is None else mapping | {key: value}
