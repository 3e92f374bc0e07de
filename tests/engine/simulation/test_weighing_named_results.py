"""What one result says of its target among named roles, against Bayes' rule worked by hand."""

import pytest

from engine.facts import Finding, Flip, Phase
from engine.setup.loading import parse_setup
from engine.simulation.evidence import Odds, Report
from engine.views import PublicView
from tests.support import games as g
from tests.support.named import compiled
from tests.support.roles import dealing

SUSPECT, STRANGER = 1, 2


def public(setup, players, flips=()):
    alive = tuple(range(players - len(flips)))
    return PublicView(setup, players, Phase("day", 2), alive, flips, {}, frozenset(), None, None, {})


def chance(setup, card, text, named=None, players=10):
    """That the suspect is a threat, without the scaling that all seats share."""
    odds, view = Odds(setup, players), public(setup, players)
    chances = odds.suspicion(view, [Report(0, card, (Finding(1, SUSPECT, text, named),))], [])
    return pytest.approx(odds.threats_left(view) / players * chances[SUSPECT] / chances[STRANGER], abs=0.002)


@pytest.mark.parametrize(
    ("roles", "text", "expected"),
    [
        ("Cop; Miller; Goon; Godfather", "Guilty", 1 / 2),
        ("Cop; Miller; Goon; Godfather", "Innocent", 1 / 8),
        ("Gunsmith; Cop; Goon; Mafia Doctor", "Gun", 1 / 3),
        ("Gunsmith; Cop; Goon; Mafia Doctor", "No Gun", 1 / 7),
        ("Seer; Werewolf; Werewolf Godfather; Goon", "Werewolf", 1),
        ("Seer; Werewolf; Werewolf Godfather; Goon", "Not a Werewolf", 2 / 9),
        ("Goon Cop; Doctor; Goon; Mafia Roleblocker", "Goon", 1),
        ("Goon Cop; Doctor; Goon; Mafia Roleblocker", "Not a Goon", 1 / 9),
        ("Jack of all Trades (Doctor, Cop, Goon Cop); Doctor; Goon; Mafia Roleblocker", "Not a Goon", 1 / 9),
    ],
)
def test_a_result_leaves_the_roles_that_could_give_it(roles, text, expected):
    setup = parse_setup(compiled(f"{roles}; 6 Vanilla Townies"))
    assert chance(setup, next(iter(setup.roles)), text) == expected


def test_a_gunsmith_of_a_setups_own_finds_the_mafias_guns_and_not_a_killers():
    gunsmith = {"name": "Gunsmith", "side": "town", "action": {"kind": "gunsmith", "verb": "check"}}
    setup = dealing("gunsmith goon killer" + " townie" * 7, {"roles.gunsmith": gunsmith})
    assert chance(setup, "gunsmith", "Gun") == 1 / 2
    assert chance(setup, "gunsmith", "No Gun") == 1 / 8


def test_a_result_from_someone_who_cannot_investigate_says_nothing():
    assert chance(dealing("doctor goon" + " townie" * 8), "doctor", "Guilty") == 1 / 10


def test_a_flip_that_fits_no_role_could_be_anyones():
    setup = dealing("goon goon goon" + " townie" * 7)
    flip = Flip(9, "Recruit", None, Phase("day", 1), "lynch")
    assert Odds(setup, 10).threats_left(public(setup, 10, (flip,))) == pytest.approx(3 - 3 / 10)


def test_powers_drawn_from_a_pool_take_the_places_of_townies():
    setup = g.load("stack-the-deck")
    assert Odds(setup, 12).threats_left(public(setup, 12)) == pytest.approx(3)
    # The 25 legal choices make 52 picks, each adding a power to the first two. Five of the pool's six go visiting.
    town_visitors = (2 + 52 / 25) * 5 / 6
    # The Traitor visits nobody, but 11 of the choices make them a Goon.
    goons = 2 + 11 / 25
    assert chance(setup, "tracker", "Visited", named=5, players=12) == goons / (goons + town_visitors)


def test_a_role_that_is_drawn_counts_by_its_weight():
    lots = {"scum": {"weight": 1, "gives": [{"goon": 1}]}, "town": {"weight": 3, "gives": [{"cop": 1}]}}
    deal = {"players": [10], "roles": {"goon": 1}, "fill": "townie", "draws": [{"times": 1, "lots": lots}]}
    setup = dealing("goon", {"deals": [deal]})
    assert Odds(setup, 10).threats_left(public(setup, 10)) == pytest.approx(1 + 1 / 4)
