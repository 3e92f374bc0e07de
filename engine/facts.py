"""Small values that states, events and views share. Players appear as seat numbers, from 0."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

NO_LYNCH = -1
"""Stands in a vote where a seat would."""

MAIN, KILL, SACRIFICE = "main", "kill", "sacrifice"
"""The keys of a role's `action`, and of a group's two abilities."""

PhaseKind = Literal["signup", "pregame", "day", "night", "over"]
Cause = Literal["lynch", "team-kill", "kill", "weak", "follows", "modkill", "disqualified", "host"]
How = Literal["lynch", "night", "sudden", "modkill", "disqualified"]
"""A cause as the public knows it. A death by a day action is `sudden`, as is one that follows a lynch or removal."""
VerdictKind = Literal[
    "majority", "plurality", "beats-no-lynch", "no-lynch", "tie", "no-majority", "no-votes", "tie-drawn", "all-drawn"
]
"""The last two are lynches by lot: among those tied on top, or among all the living. A forecast of one names nobody."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why something happened. The catalogue words it. Events of rules 1 hold a string of English in its place."""

    code: str
    values: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Phase:
    kind: PhaseKind
    number: int = 0
    round: int = 0
    """In a day of several lynches, which it is, from 1."""


@dataclass(frozen=True, slots=True)
class PregameChoice:
    """`picks` is `{"option": KEY}`, a role for each fate, or `{KEY: "yes"}` for each of several picks."""

    picks: dict[str, str]
    prisoner: int | None = None


Choice = PregameChoice
"""Its released name."""


@dataclass(frozen=True, slots=True)
class Order:
    """A use of an ability: a seat's own, or one of `group`. With no targets it is No Action."""

    sender: int
    ability: str
    targets: tuple[int, ...]
    performer: int | None
    """Who makes the visit. A group's ability has one only if it is carried."""
    group: str | None = None
    disguise: str | None = None
    message: str | None = None
    """What a Messenger sends. The bot gives a key, and keeps the words where they can be erased."""


@dataclass(frozen=True, slots=True)
class TeamOrder:
    """A group's order as it is stored: a kill, a sacrifice (the sender is the target), or No Action (no target)."""

    by: int
    target: int | None
    carrier: int | None = None
    sacrifice_as: str | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: VerdictKind
    lynched: int | None = None

    @property
    def is_by_lot(self) -> bool:
        return self.kind in ("tie-drawn", "all-drawn")


@dataclass(frozen=True, slots=True)
class Death:
    seat: int
    cause: Cause
    reason: Reason
    disguise: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """A private result as its owner gets it. If `named` is set, that player's name follows the text."""

    night: int
    target: int
    text: str
    named: int | None = None
    others: tuple[int, ...] = ()
    """More names, after `named`."""
    greeting: bool = False
    """It came unasked from `target`, a friendly neighbour, and `text` is their side."""
    code: str | None = field(default=None, compare=False)
    """The catalogue's key for `text`. None for a setup's own word, and in events of rules 1."""
    words: tuple[str, ...] = ()
    """What follows the text in place of names: roles, kinds of visit, or a message."""
    unasked: bool = False
    """It is news, and no result of its owner's. `target` is then its owner."""
    by_day: bool = False
    """`night` is the number of a day."""


@dataclass(frozen=True, slots=True)
class Flip:
    """The public side of a death. Every night death looks the same, unless the setup names killers."""

    seat: int
    label: str
    """Empty where the setup has no flips."""
    note: str | None
    phase: Phase
    how: How
    killed_by: tuple[str, ...] = ()
    """The names of the teams that killed them, where the setup announces that."""
    published: tuple[Finding, ...] = ()
    """The results that were kept from them until now."""


@dataclass(frozen=True, slots=True)
class Leak:
    night: int
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Feed:
    """A town investigator's true result, as a group gets it. Without a target, `text` says why there is none."""

    night: int
    target: int | None
    text: str
    named: int | None = None
    others: tuple[int, ...] = ()
    code: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Deed:
    """A night order and what became of it. Secret until the end."""

    seat: int
    verb: str
    target: int
    reason: Reason | str
    finding: Finding | None = None
    false: bool = False
    second: int | None = None
    moved_to: int | None = None
    """Where a bus or a redirect sent it."""
    drawn: bool = False
    """Its owner is compulsive and named nobody."""
    ability: str = MAIN
    manner: Literal["by-list", "reflex", "alone"] | None = None
    """It was taken from its owner's list, or set off by a visit, or it is of a kind that names nobody else."""
    message: str | None = None
    """The key of the free text that came with a manual order."""


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: Literal["win", "draw", "stopped", "aborted"]
    reason: Reason | str
    side: str | None = None
    winners: tuple[int, ...] = ()


def result_text(result: Finding | Feed, name_of: Callable[[int], str]) -> str:
    """A result in the exact words of the rules, for `lastgasp resolve` and records. Players get the catalogue's."""
    if isinstance(result, Finding) and result.greeting:
        return f"{name_of(result.target)} is {result.text}"
    if result.named is None:
        return (
            f"{result.text} {', '.join(result.words)}" if isinstance(result, Finding) and result.words else result.text
        )
    names = ", ".join(sorted(map(name_of, (result.named, *result.others)), key=str.casefold))
    return f"{names} {result.text}" if result.code == "visited-you" else f"{result.text} {names}"
