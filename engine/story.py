"""A game's log, retold phase by phase. As secret as a `FullView`."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine import events as ev
from engine.facts import Deed, Feed, Finding, Flip, Leak, Phase, Reason, Verdict
from engine.host_changes import Change, HostChanged, HostUndid
from engine.state import State, evolve
from engine.views import PublicView, public_view


@dataclass(slots=True)
class Chapter:
    phase: Phase
    began_at: int
    ended_at: int
    alive: tuple[int, ...]
    """At its start."""
    votes: list[tuple[int, int, int | None]] = field(default_factory=list)
    """When, who, and for whom."""
    counts: list[tuple[int, dict[int, int]]] = field(default_factory=list)
    """The votes that counted, voter to target, after each change."""
    verdict: Verdict | None = None
    resolved: bool = False
    """Whether a night got as far as its dawn."""
    deeds: tuple[Deed, ...] = ()
    deaths: list[tuple[Flip, Reason | str]] = field(default_factory=list)
    news: list[Leak | Feed] = field(default_factory=list)
    stock: list[tuple[int, int, Reason | str]] = field(default_factory=list)
    """Whose, how much now, and why."""
    told: list[Finding] = field(default_factory=list)
    """What players were told without having asked."""
    changes: list[tuple[Change, bool]] = field(default_factory=list)
    """What a host changed by hand, and whether this was its undoing."""


def chapters(start: State, log: Iterable[tuple[int, ev.Event]]) -> list[Chapter]:
    """`log` is the standing events, each with its time."""
    told: list[Chapter] = []
    state = start
    for at, event in log:
        before, state = state, evolve(state, event)
        if told:
            _note(told[-1], at, event, public_view(before), public_view(state))
        if isinstance(event, HostChanged):
            told[-1].changes.append((event.change, False))
        elif isinstance(event, HostUndid):
            told[-1].changes.append((state.changes[event.number].change, True))
        elif isinstance(event, ev.PhaseBegan):
            told.append(Chapter(event.phase, at, at, tuple(sorted(state.alive))))
    return told


def _note(chapter: Chapter, at: int, event: ev.Event, before: PublicView, after: PublicView) -> None:
    chapter.ended_at = at
    if after.votes != before.votes and not isinstance(event, ev.PhaseBegan | ev.GameEnded):
        chapter.counts.append((at, after.votes))
    match event:
        case ev.Voted():
            chapter.votes.append((at, event.seat, event.target))
        case ev.DayEnded():
            chapter.verdict = event.verdict
        case ev.NightEnded():
            chapter.resolved, chapter.deeds = True, event.deeds
        case ev.DayActed():
            chapter.deeds += event.deeds
        case ev.Learned() if event.finding.unasked:
            chapter.told.append(event.finding)
        case ev.Died():
            chapter.deaths.append((event.flip, event.reason))
        case ev.TeamLearned():
            chapter.news.append(event.news)
        case ev.StockChanged():
            chapter.stock.append((event.seat, event.stock, event.reason))
