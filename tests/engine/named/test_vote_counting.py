"""Secret weights on votes, and lynches by lot."""

import pytest

from engine.facts import NO_LYNCH, Verdict
from engine.rules.day import Weights, could_hammer, in_the_draw, verdict
from engine.setup.loading import parse_setup
from tests.support.named import compiled

DOUBLED = Weights(frozenset({0}), {})


@pytest.mark.parametrize(("role", "fewest"), [("Cop", 5), ("Doublevoter", 4), ("Hated", 4)])
def test_the_fewest_votes_of_nine_that_could_end_a_day(role, fewest):
    setup = parse_setup(compiled(f"2 Goons; {role}; 6 Townies"))
    could = [could_hammer(setup, 1, dict.fromkeys(range(count), 8), 9) for count in (fewest - 1, fewest)]
    assert could == [False, True]


def test_a_double_vote_breaks_a_tie():
    assert verdict("plurality", {0: 3, 1: 2}, 5, DOUBLED) == Verdict("plurality", 3)


def test_a_majority_for_a_player_comes_before_one_for_no_lynch():
    weights = Weights(frozenset({0}), {4: -1})
    assert verdict("majority", {0: NO_LYNCH, 1: NO_LYNCH, 2: 4, 3: 4}, 5, weights) == Verdict("majority", 4)


def test_a_lot_is_among_the_leaders_by_weight_or_with_no_votes_among_the_living():
    assert in_the_draw({0: 4, 1: 3, 2: 3, 3: 1}, range(5), DOUBLED) == [3, 4]
    assert in_the_draw({}, (4, 0, 2), DOUBLED) == [0, 2, 4]
