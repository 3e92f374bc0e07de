"""Semi-open tables, flips, the innocent child, and faults in what a file says of them."""

import re
from collections import Counter

import pytest

from engine import commands as cmd
from engine import events as ev
from engine.notices import RolesAnnounced
from engine.rules.dice import Dice
from engine.setup.loading import SetupError, parse_setup
from engine.setup.pregame import team_sizes
from engine.views import public_view
from tests.support import games as g
from tests.support.roles import EVERY_ROLE, load, night, table


def dealt(name, seed, wish=None):
    game = g.Game(load(name), load(name).sizes[0], seed)
    game.do(cmd.Start(wish))
    return game


def test_the_row_comes_from_the_seed_and_every_row_comes_up():
    rows = set()
    for seed in range(40):
        state = dealt("matrix6", seed).state
        row = Dice(state.seed, "table").below(6)
        assert Counter(state.roles.values()) == Counter(state.setup.decks(9)[row])
        rows.add(row)
    assert rows == set(range(6))


def test_a_practice_wish_draws_among_the_rows_that_hold_it():
    assert {dealt("newd3", seed, (0, "mason")).state.roles[0] for seed in range(12)} == {"mason"}


def test_the_public_hears_every_size_that_a_group_could_have():
    assert (team_sizes(load("newd3"), 9, "masons"), team_sizes(load(), 14, "mafia")) == ([0, 2], [2, 3])
    assert load("classic").possible_cards(5) == ["detective", "townie", "goon"]


@pytest.mark.parametrize(
    ("flips", "labels", "gasps"),
    [
        ("full", [("Godfather", "Boss"), ("Miller", None)], [False, True]),
        ("side", [("Mafia", None), ("Town", None)], [False, True]),
        ("none", [("", None), ("", None)], [True, True]),
    ],
)
def test_what_a_death_shows(flips, labels, gasps):
    changes = {"flips": flips, "conduct.last_gasp_minutes": 5, "roles.godfather.flip_note": "Boss"}
    deaths = g.only(ev.Died, night("godfather miller vigilante", "A!B C>A", changes).events)
    assert [(death.flip.label, death.flip.note) for death in deaths] == labels
    assert [death.last_gasp for death in deaths] == gasps


def test_an_innocent_child_is_announced_once_before_the_first_phase():
    game = dealt("night-market", 0)
    child = next(seat for seat, role in game.state.roles.items() if role == "child")
    announcement, _opening = game.notices.public
    assert (announcement.seats, announcement.view.announced) == ((child,), {child: "child"})
    game.end_phase()
    assert (g.only(RolesAnnounced, game.notices.public), public_view(game.state).announced) == ([], {child: "child"})


def test_without_a_child_nothing_is_announced():
    assert g.only(RolesAnnounced, dealt("cop-9", 0).notices.public) == []
    assert public_view(table("cop goon townie").state).announced == {}


def deal(**keys):
    return {"deals": [{"players": [5], "roles": {"goon": 1}, "fill": "townie"} | keys]}


TOLD = "its holder could tell it from the card"


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"roles.cop.strongman": True}, "roles.cop.strongman: it needs a kill of its own"),
        ({"groups.mafia.kill.carried": False}, "roles.strongman.strongman: it needs a kill of its own"),
        ({"roles.tracker.action.sanity": "naive"}, "roles.tracker.action.sanity: only an investigation that reads"),
        ({"roles.killer.action.shots": 1, "roles.killer.action.stock": 0}, "shots: give either shots or a stock"),
        ({"roles.doctor.action.dies_instead": True}, "roles.doctor.action.dies_instead: take 'kill' out of stops"),
        ({"groups.graveyard.name": "Ghosts"}, "groups.graveyard: that is the name of a channel"),
        ({"sides.survivor.ends_game": True}, "sides.survivor.ends_game: only for a side that wins by 'lynched'"),
        ({"roles.miller.announced": True}, f"roles.miller: {TOLD} 'townie'"),
        ({"roles.naive.announced": True}, f"roles.naive: {TOLD} 'cop'"),
        ({"roles.naive.action.shots": 1}, f"roles.naive: {TOLD} 'cop'"),
        ({"roles.naive.action.compulsive": True}, f"roles.naive: {TOLD} 'cop'"),
        ({"roles.blocker.card": "driver", "roles.blocker.action.verb": "swap"}, f"roles.blocker: {TOLD} 'driver'"),
        ({"flips": "side", "roles.cop.action.feeds": "mafia"}, "roles.cop.action.feeds: it would give away"),
        ({"flips": "none", "roles.killer.action.earned_by": ["lynch"]}, "action.earned_by: it would give away"),
        (deal(one_of=[{}, {"elf": 1}]), "'elf' is not one of"),
        (deal(one_of=[{}, {"cop": 5}]), "deals: more roles than the 5 players"),
        (deal(roles={}, one_of=[{"goon": 1}, {}]), "deals: at 5 players everyone is on one side"),
        (deal(roles={"jester": 1}), "deals: at 5 players nobody is on a side that wins by 'parity'"),
        (deal(roles={"goon": 3}), "deals: at 5 players 'mafia' outnumbers the rest from the start"),
    ],
)
def test_a_fault_is_named(changes, fault):
    with pytest.raises(SetupError, match=re.escape(fault)):
        parse_setup(EVERY_ROLE, changes=changes)


def test_a_leak_that_ends_with_a_death_needs_full_flips():
    with pytest.raises(SetupError, match=r"pregame\.leak_ends_with: it would give away"):
        g.load("two-uc", changes={"flips": "side"})


@pytest.mark.parametrize("keys", [{"players": [4], "roles": {"goon": 2}}, {"roles": {"goon": 3, "killer": 1}}])
def test_a_close_deal_is_still_a_contest(keys):
    assert len(parse_setup(EVERY_ROLE, changes=deal(**keys)).deals) == 1
