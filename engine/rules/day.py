"""Counts votes. It uses public facts only, so the same code tells players where they stand."""

from collections import Counter
from collections.abc import Mapping

from engine.facts import NO_LYNCH, Verdict
from engine.setup import DayRule


def votes_to_hammer(rule: DayRule, living: int) -> int | None:
    return None if rule == "plurality" else living // 2 + 1


def is_hammered(rule: DayRule, votes: Mapping[int, int], living: int) -> bool:
    needed = votes_to_hammer(rule, living)
    return needed is not None and len(votes) >= needed and max(Counter(votes.values()).values()) >= needed


def verdict(rule: DayRule, votes: Mapping[int, int], living: int) -> Verdict:
    """What happens if the day ends now."""
    if not votes:
        return Verdict("no-votes")
    hammered = is_hammered(rule, votes, living)
    if rule == "majority" and not hammered:
        return Verdict("no-majority")
    counts = Counter(votes.values())
    most = max(counts.values())
    leaders = [target for target, count in counts.items() if count == most and target != NO_LYNCH]
    if not leaders:
        return Verdict("no-lynch")
    if len(leaders) > 1:
        return Verdict("tie")
    if counts[NO_LYNCH] == most:
        return Verdict("beats-no-lynch", leaders[0])
    return Verdict("majority" if hammered else "plurality", leaders[0])
