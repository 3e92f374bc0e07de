"""Kills, and all that stops them."""

import pytest

from engine import events as ev
from tests.support import games as g
from tests.support.roles import night, play_night, table

DIED = "The target died."
STRONG = "The target died, since nothing saves from a Strongman."
MACHO = "The target died, since a Macho player cannot be protected."
VEST = "Being Bulletproof saved the target."
GUARDED = "Bodyguard died in the target's place."
BLOCKED = "It did not happen, because Blocker kept the killer from acting."


@pytest.mark.parametrize(
    ("cast", "orders", "dead", "reason"),
    [
        ("goon townie", "A!B", "B", DIED),
        ("goon townie doctor", "A!B C>B", "", "Doctor saved the target."),
        ("goon townie jailer", "A!B C>B", "", "Jailer saved the target."),
        ("goon townie blocker", "A!B C>B", "B", DIED),
        ("goon townie blocker", "A!B C>A", "", BLOCKED),
        ("goon townie doctor blocker", "A!B C>B D>C", "B", DIED),
        ("goon townie bodyguard", "A!B C>B", "C", GUARDED),
        ("goon townie bodyguard", "A!B C>D", "B", DIED),
        ("goon townie bodyguard bodyguard", "A!B C>B D>B", "C", GUARDED),
        ("goon townie bodyguard bodyguard", "A!B C>B D>C", "C", GUARDED),
        ("goon townie bodyguard doctor", "A!B C>B D>B", "", "Doctor saved the target."),
        ("goon townie bodyguard doctor", "A!B C>B D>C", "", "Bodyguard took the kill and survived it."),
        ("goon townie bodyguard vigilante", "A!B C>B D>B", "BC", GUARDED),
        ("goon townie doctor vigilante", "A!B C>B D>B", "", "Doctor saved the target."),
        ("goon vest bodyguard", "A!B C>B", "C", GUARDED),
        ("goon macho", "A!B", "B", DIED),
        ("goon macho doctor", "A!B C>B", "B", MACHO),
        ("goon macho jailer", "A!B C>B", "B", MACHO),
        ("goon macho bodyguard", "A!B C>B", "B", MACHO),
        ("goon vest", "A!B", "", VEST),
        ("goon vest blocker", "A!B C>B", "", VEST),
        ("goon vest vigilante", "A!B C>B", "B", VEST),
        ("goon bulletproof vigilante", "A!B C>B", "", VEST),
        ("strongman townie doctor", "A!B C>B", "B", STRONG),
        ("strongman townie bodyguard", "A!B C>B", "B", STRONG),
        ("strongman bulletproof", "A!B", "B", STRONG),
        ("strongman townie blocker", "A!B C>A", "", BLOCKED),
        ("goon townie doctor strongman", "A!B C>B", "", "Doctor saved the target."),
        ("vigilante goon", "A>B B!A", "AB", DIED),
        ("vigilante vest", "A>B", "", "The shot was spent, but being Bulletproof saved the target."),
        (
            "killer townie bodyguard",
            "A>B C>B",
            "C",
            "The shot was spent, but Bodyguard died in the target's place.",
        ),
    ],
)
def test_what_becomes_of_a_kill(cast, orders, dead, reason):
    dawn = night(cast, orders)
    assert (dawn.dead, dawn.reasons["A"]) == (dead, reason)


def test_a_strongman_with_a_kill_of_their_own():
    assert night("killer bulletproof", "A>B", {"roles.killer.strongman": True}).dead == "B"


def test_a_bodyguards_death_is_the_killers_doing():
    dawn = night("goon townie bodyguard", "A!B C>B")
    (death,) = g.only(ev.Died, dawn.events)
    assert (death.cause, g.said(death.reason)) == ("team-kill", "They were killed by the Mafia, in another's place.")
    assert dawn.reasons["C"] == "It took effect."


def test_a_macho_players_own_bulletproof_works():
    assert night("goon macho", "A!B", {"roles.macho.bulletproof": True}).dead == ""


@pytest.mark.parametrize(("hits", "deaths"), [(1, ["", "", "B"]), (2, ["", "", "", "B"]), (True, [""] * 3)])
def test_bulletproof_wears_out_only_on_kills_that_reach_it(hits, deaths):
    game = table("goon vest doctor" + " townie" * 5, changes={"roles.vest.bulletproof": hits, "title": str(hits)})
    # Another death each day keeps the draw away.
    dawns = [play_night(game, "A!B C>B").dead]
    for victim in range(3, len(deaths) + 2):
        game.lynch(victim)
        dawns.append(play_night(game, "A!B").dead)
    assert dawns == deaths


@pytest.mark.parametrize(
    ("cast", "orders", "dead"),
    [
        ("weak townie", "A>B", ""),
        ("weak miller", "A>B", ""),
        ("weak godfather", "A>B", "A"),
        ("weak jester", "A>B", "A"),
        ("weak goon doctor", "A>B C>A", "A"),
        ("weak goon blocker", "A>B C>A", ""),
        ("weak goon vigilante", "A>B C>B", "A"),
        ("weak goon driver", "A>D C>BD", "A"),
        ("weak goon driver", "A>B C>BD", ""),
    ],
)
def test_a_weak_visitor_dies_of_the_true_side_of_whom_they_reach(cast, orders, dead):
    assert night(cast, orders).dead == dead


def test_a_weak_driver_dies_of_either_passenger():
    assert night("driver townie goon", "A>BC", {"roles.driver.action.weak": True}).dead == "A"


def test_a_protection_that_shuts_out_others_goes_first_from_any_seat():
    changes = {"roles.weak.action.stops": ("protect",)}
    assert night("doctor weak goon", "A>D B>D C!D", changes).dead == "D"


def test_in_fixed_steps_the_dead_are_not_shot_and_do_not_act():
    steps = ("bus", "block", "redirect", "protect", "greet", "team-kill", "kill", "investigate")
    dawn = night("vigilante goon", "A>C B!C", {"night.order": steps})
    assert dawn.reasons["A"] == "The shot was wasted, because the target was already dead."
    dawn = night("cop goon", "A>C B!A", {"night.order": steps})
    assert dawn.reasons["A"] == "It did not happen, because its owner was already dead."


def test_a_killer_can_hold_a_doctors_card():
    changes = {"roles.vigilante.card": "doctor", "roles.vigilante.action.verb": "protect"}
    assert night("vigilante", "A>B", changes).dead == "B"


SHOTS_FIRST = ("bus", "block", "redirect", "protect", "greet", "kill", "team-kill", "investigate")


def test_a_carrier_who_was_shot_at_an_earlier_step_neither_kills_nor_visits():
    dawn = night("goon vigilante watcher", "A!D B>A C>D", {"night.order": SHOTS_FIRST})
    assert (dawn.dead, dawn.heard) == ("A", {"C": "Visited by No one"})
    assert dawn.reasons["A"] == "It did not happen, because the killer was already dead."


def test_a_kill_that_nobody_carries_outlives_its_sender():
    uncarried = {"groups.mafia.kill.carried": False, "roles.strongman.strongman": False}
    assert night("goon vigilante", "A!C B>A", {"night.order": SHOTS_FIRST} | uncarried).dead == "AC"


@pytest.mark.parametrize(
    ("role", "flips", "has_gasp"),
    [
        ("townie", {}, True),
        ("goon", {}, False),
        ("miller", {"miller": "Goon"}, False),
        ("miller", {"miller": "Mafia"}, False),
        ("miller", {"miller": "Mafia Goon", "goon": "Mafia Goon"}, False),
        ("miller", {"miller": "Town Miller"}, True),
        ("godfather", {"godfather": "Townie"}, True),
        ("townie", {"godfather": "Townie"}, True),
        ("goon", {"miller": "Goon"}, False),
    ],
)
def test_a_last_gasp_goes_by_what_the_flip_shows(role, flips, has_gasp):
    changes = {f"roles.{key}.flips_as": flip for key, flip in flips.items()} | {"conduct.last_gasp_minutes": 5}
    game = table(f"{role} goon townie townie townie townie", "day", changes=changes)
    game.lynch(0)
    assert (0 in game.state.gasps) == has_gasp
