"""Turns one decision into what each audience is told about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import takewhile

from engine import events as ev
from engine.effects.manual import FOR_THE_HOST
from engine.facts import MAIN, Deed, Feed, Finding, Flip, Leak, Phase, Verdict
from engine.state import State, evolve
from engine.statuses import ChoiceSet
from engine.views import (
    FullView,
    NightRecord,
    PublicView,
    SeatView,
    TeamView,
    full_view,
    known_holding,
    night_records,
    public_view,
    seat_view,
    team_view,
    told,
)


@dataclass(frozen=True, slots=True)
class VoteCast:
    view: PublicView
    voter: int
    target: int | None


@dataclass(frozen=True, slots=True)
class DayClosed:
    view: PublicView
    """The final count."""
    verdict: Verdict
    flip: Flip | None
    others: tuple[Flip, ...] = ()
    """The deaths that followed the lynch."""


@dataclass(frozen=True, slots=True)
class NightClosed:
    night: int
    flips: tuple[Flip, ...]


@dataclass(frozen=True, slots=True)
class PlayersRemoved:
    """Deaths in the middle of a phase: by a removal or a day action, and those that follow."""

    view: PublicView
    flips: tuple[Flip, ...]
    lost_votes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RolesAnnounced:
    view: PublicView
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PhaseOpened:
    view: PublicView


@dataclass(frozen=True, slots=True)
class PhaseHeld:
    view: PublicView


@dataclass(frozen=True, slots=True)
class PlayersRevived:
    view: PublicView
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SeatChanged:
    """A host has revived the player, or changed something that they can see."""

    view: SeatView
    is_revived: bool


@dataclass(frozen=True, slots=True)
class Briefing:
    """The one private message that every living player gets when a phase changes, and the dying when they die."""

    view: SeatView
    after: Phase
    new_card: bool
    results: tuple[Finding | Leak | Feed, ...]
    lost_order: bool = False
    """A removal at the deadline dropped their order, or their team's."""
    drawn: tuple[int, ...] = ()
    """The targets that were drawn for a compulsive player."""


@dataclass(frozen=True, slots=True)
class OrderLost:
    view: SeatView
    by_a_change: bool = False
    """A host changed their role or shots, and nobody died."""


@dataclass(frozen=True, slots=True)
class Told:
    """What a day action has just brought a player."""

    view: SeatView
    results: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class TeamBriefing:
    view: TeamView
    new_members: bool
    news: tuple[Leak | Feed, ...]


@dataclass(frozen=True, slots=True)
class TeamPlanChanged:
    view: TeamView
    by: int | None
    """None when a removal dropped the order."""


@dataclass(frozen=True, slots=True)
class RolesDealt:
    view: FullView


@dataclass(frozen=True, slots=True)
class OrderPlaced:
    view: FullView
    seat: int


@dataclass(frozen=True, slots=True)
class NightExplained:
    view: FullView
    record: NightRecord


@dataclass(frozen=True, slots=True)
class DayActionTaken:
    view: FullView
    deeds: tuple[Deed, ...]

    @property
    def is_for_the_host(self) -> bool:
        return any(deed.reason == FOR_THE_HOST for deed in self.deeds)


@dataclass(frozen=True, slots=True)
class NewsGiven:
    """What players were told without having asked, such as that they were recruited."""

    view: FullView
    news: tuple[Finding, ...]


PublicNotice = (VoteCast | DayClosed | NightClosed | PlayersRemoved | RolesAnnounced | PhaseOpened) | (
    PhaseHeld | PlayersRevived
)
SeatNotice = Briefing | OrderLost | Told | SeatChanged
TeamNotice = TeamBriefing | TeamPlanChanged
HostNotice = RolesDealt | OrderPlaced | NightExplained | DayActionTaken | NewsGiven


@dataclass(frozen=True, slots=True)
class Notices:
    public: list[PublicNotice]
    seats: list[SeatNotice]
    """Each is for `view.seat` alone. They come in seat order, which says nothing about roles."""
    teams: list[TeamNotice]
    """Each is for the living members of `view.group`."""
    hosts: list[HostNotice]
    """For hosts who do not play."""


def notices(before: State, events: Sequence[ev.Event], after: State) -> Notices:
    return Notices(
        list(_public(before, events, after)),
        list(_seats(before, events, after)),
        list(_teams(before, events, after)),
        list(_hosts(before, events, after)),
    )


def _public(before: State, events: Sequence[ev.Event], after: State) -> Iterator[PublicNotice]:
    flips = tuple(event.flip for event in events if isinstance(event, ev.Died))
    # Removals and day actions come first in a decision, before anything that they or the deadline bring to a close.
    early = _before_the_close(events)
    removed = tuple(event.flip for event in early if isinstance(event, ev.Died))
    if removed:
        view = public_view(reduce(evolve, early, before))
        lost = (event.seat for event in events if isinstance(event, ev.VoteDropped) and event.seat in view.alive)
        yield PlayersRemoved(view, removed, tuple(sorted(lost)))
    if revived := tuple(sorted(after.alive - before.alive)):
        yield PlayersRevived(public_view(after), revived)
    state = before
    for event in events:
        state = evolve(state, event)
        match event:
            case ev.Voted(seat, target):
                yield VoteCast(public_view(state), seat, target)
            case ev.DayEnded(verdict):
                others = tuple(flip for flip in flips[len(removed) :] if flip.how == "sudden")
                yield DayClosed(public_view(state), verdict, next((f for f in flips if f.how == "lynch"), None), others)
            case ev.Announced(seat):
                yield RolesAnnounced(public_view(state), (seat,))
            case ev.NightEnded():
                yield NightClosed(state.phase.number, tuple(flip for flip in flips if flip.how == "night"))
            case ev.Dealt(roles) if shown := tuple(sorted(roles.keys() & state.announced.keys())):
                yield RolesAnnounced(public_view(state), shown)
            case ev.PhaseBegan():
                yield PhaseOpened(public_view(state))
            case ev.Held():
                yield PhaseHeld(public_view(state))


def _before_the_close(events: Sequence[ev.Event]) -> list[ev.Event]:
    return list(takewhile(lambda event: not isinstance(event, ev.DayEnded | ev.NightEnded | ev.GameEnded), events))


def _phase_changed(events: Sequence[ev.Event]) -> bool:
    # The last night still delivers its results.
    return any(isinstance(event, ev.PhaseBegan | ev.NightEnded) for event in events)


def _seats(before: State, events: Sequence[ev.Event], after: State) -> Iterator[SeatNotice]:
    for seat in sorted(after.alive) if after.changes != before.changes and after.phase == before.phase else ():
        if seat not in before.alive or known_holding(before, seat) != known_holding(after, seat):
            yield SeatChanged(seat_view(after, seat), seat not in before.alive)
    by_day = [event for event in _before_the_close(events) if isinstance(event, ev.Learned)]
    for seat in sorted({event.seat for event in by_day}):
        yield Told(seat_view(after, seat), tuple(event.finding for event in by_day if event.seat == seat))
    events = [event for event in events if event not in by_day] if by_day else events
    removed = frozenset() if after.outcome else before.alive - after.alive
    for seat in sorted(before.alive if _phase_changed(events) else removed):
        # The cards go out together, so those who had theirs in the pre-game get it again.
        new_card = seat in after.roles and any(isinstance(event, ev.Dealt) for event in events)
        lost = seat in after.alive and (
            ev.TeamOrderDropped(after.group_of(seat) or "") in events
            or any(isinstance(event, ev.OrderDropped) and event.seat == seat for event in events)
        )
        # A named role hears of its target as a result.
        compelled = any(
            isinstance(it, ev.Ordered) and it.drawn and (it.seat, it.ability) == (seat, MAIN) for it in events
        )
        view = seat_view(after, seat)
        drawn = view.last_targets if compelled else ()
        yield Briefing(view, before.phase, new_card, tuple(told(after, events, seat)), lost, drawn)
    dropped = {event.seat for event in events if isinstance(event, ev.OrderDropped)}
    for seat in sorted(after.alive) if (removed or dropped) and before.phase == after.phase else ():
        choices = (it.named for it in seat_view(before, seat).powers.values() if it.ability.when == "choice")
        if seat in dropped or any(removed.intersection(named or ()) for named in choices):
            yield OrderLost(seat_view(after, seat), by_a_change=not removed)


def _teams(before: State, events: Sequence[ev.Event], after: State) -> Iterator[TeamNotice]:
    for event in events:
        if isinstance(event, ev.TeamOrdered) and before.phase == after.phase:
            yield TeamPlanChanged(team_view(after, event.group), event.order.by)
        elif isinstance(event, ev.TeamOrderDropped) and before.phase == after.phase:
            yield TeamPlanChanged(team_view(after, event.group), None)
        elif isinstance(event, ev.Chosen) and event.by is not None and after.setup.pregame:
            yield TeamPlanChanged(team_view(after, after.setup.pregame.group), event.by)
    if _phase_changed(events):
        dealt = any(isinstance(event, ev.Dealt) for event in events)
        for group in after.setup.groups:
            news = (event.news for event in events if isinstance(event, ev.TeamLearned) and event.group == group)
            yield TeamBriefing(team_view(after, group), dealt, tuple(news))


def _hosts(before: State, events: Sequence[ev.Event], after: State) -> Iterator[HostNotice]:
    # An order that displaces another is several events, and one notice.
    ordering = set()
    for event in events:
        if isinstance(event, ev.Dealt):
            yield RolesDealt(full_view(after))
        elif isinstance(event, ev.DayActed):
            yield DayActionTaken(full_view(after), event.deeds)
        elif isinstance(event, ChoiceSet) or (isinstance(event, ev.Ordered) and before.phase.kind == "night"):
            ordering.add(event.seat)
    for seat in sorted(ordering) if before.phase == after.phase else ():
        yield OrderPlaced(full_view(after), seat)
    for record in night_records(events, before.phase.number):
        yield NightExplained(full_view(after), record)
    if news := tuple(event.finding for event in events if isinstance(event, ev.Learned) and event.finding.unasked):
        yield NewsGiven(full_view(after), news)
