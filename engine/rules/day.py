"""Counts votes. Without `weights` it uses public facts only, so the same code tells players where they stand."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.facts import NO_LYNCH, Verdict
from engine.setup import DayRule, DayRules, Setup


@dataclass(frozen=True, slots=True)
class Weights:
    doubled: frozenset[int]
    """Voters who count twice."""
    extra_needed: Mapping[int, int]
    """For the Loved one more vote, and for the Hated one fewer."""


def votes_to_hammer(rule: DayRule, living: int) -> int | None:
    return None if rule == "plurality" else living // 2 + 1


def tally(votes: Mapping[int, int], weights: Weights | None) -> Counter[int]:
    counts = Counter(votes.values())
    if weights:
        counts.update(votes[voter] for voter in weights.doubled if voter in votes)
    return counts


def is_hammered(rule: DayRule, votes: Mapping[int, int], living: int, weights: Weights | None = None) -> bool:
    return _hammered(rule, votes, living, weights) is not None


def could_hammer(setup: Setup, day: int, votes: Mapping[int, int], living: int) -> bool:
    """By public facts alone: false only if no deal of the setup could make these votes a majority."""
    needed = votes_to_hammer(setup.day.rule_on(day), living)
    return needed is not None and any(count + setup.vote_margin >= needed for count in tally(votes, None).values())


def _hammered(rule: DayRule, votes: Mapping[int, int], living: int, weights: Weights | None) -> int | None:
    """Weights can give two targets a majority at once. The earlier seat then has it, and No Lynch comes last."""
    needed = votes_to_hammer(rule, living)
    if needed is None or (weights is None and len(votes) < needed):
        return None
    extra = weights.extra_needed if weights else {}
    reached = [target for target, count in tally(votes, weights).items() if count >= needed + extra.get(target, 0)]
    return min(reached, key=lambda target: (target == NO_LYNCH, target), default=None)


def verdict(rule: DayRule, votes: Mapping[int, int], living: int, weights: Weights | None = None) -> Verdict:
    """What happens if the day ends now."""
    if not votes:
        return Verdict("no-votes")
    if (hammered := _hammered(rule, votes, living, weights)) is not None:
        return Verdict("no-lynch") if hammered == NO_LYNCH else Verdict("majority", hammered)
    if rule == "majority":
        return Verdict("no-majority")
    counts = tally(votes, weights)
    most, leaders = max(counts.values()), _leaders(counts)
    if not leaders:
        return Verdict("no-lynch")
    if len(leaders) > 1:
        return Verdict("tie")
    return Verdict("beats-no-lynch" if counts[NO_LYNCH] == most else "plurality", leaders[0])


def verdict_on(
    day: int, rules: DayRules, votes: Mapping[int, int], living: int, weights: Weights | None = None
) -> Verdict:
    """Like `verdict`, under all of a setup's rules for that day. A lynch by lot is left for the caller to draw."""
    found = verdict(rules.rule_on(day), votes, living, weights)
    if found.kind == "tie" and (rules.must_lynch or rules.ties == "random"):
        return Verdict("tie-drawn")
    return Verdict("all-drawn") if found.kind == "no-votes" and rules.must_lynch else found


def in_the_draw(votes: Mapping[int, int], alive: Collection[int], weights: Weights | None) -> list[int]:
    """Those among whom a lynch by lot is drawn."""
    return sorted(_leaders(tally(votes, weights)) if votes else alive)


def _leaders(counts: Counter[int]) -> list[int]:
    most = max(counts.values())
    return [target for target, count in counts.items() if count == most and target != NO_LYNCH]
