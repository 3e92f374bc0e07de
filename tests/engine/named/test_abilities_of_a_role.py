"""The abilities that a role's name gives, and the modifiers that do not fit."""

from dataclasses import replace

import pytest

from engine.effects import modifiers as mods
from engine.effects.ability import team_kill
from engine.effects.limits import Cooldown, Nights, Novice, Schedule, Shots, TargetRule
from engine.named.abilities import abilities_of
from engine.named.phrase import read_phrase
from engine.named.words import RoleError

ALWAYS = Schedule(0, "every")
ONE_TARGET = "an action that names one other player"
ON_OR_OFF = "a power that can be on or off"


def abilities(role):
    return abilities_of(read_phrase(role))


def only(role):
    (ability,) = abilities(role).values()
    return ability


def refusal(role):
    with pytest.raises(RoleError) as caught:
        abilities(role)
    return str(caught.value)


@pytest.mark.parametrize(
    ("role", "expected"),
    [
        ("Cop", [("cop", "Cop", "night", None)]),
        ("2-shot Cop", [("cop", "Cop", "night", 2)]),
        ("Day Cop", [("cop", "Cop", "day", None)]),
        ("Desperado", [("desperado", "Desperado", "day", None)]),
        ("Witch", [("witch-save", "Doctor", "night", 1), ("witch-kill", "Vigilante", "night", 1)]),
        ("Hunter", [("hunter", "Hunter", "passive", None), ("hunter-choice", "Hunter", "choice", None)]),
        ("Bulletproof", [("bulletproof", "Bulletproof", "passive", None)]),
        ("2-shot Bulletproof", [("bulletproof", "Bulletproof", "passive", 2)]),
        ("Activated Bulletproof", [("bulletproof", "Bulletproof", "night", None)]),
        ("Strongman", [("strongman", "Strongman", "passive", None)]),
        ("1-shot Strongman", [("strongman", "Strongman", "night", 1)]),
        ("2-shot Ninja", [("ninja", "Ninja", "night", 2)]),
        ("Cop Enabler", [("enabler", "Cop Enabler", "passive", None)]),
        ("JOAT (Cop, 3-shot Doctor)", [("cop", "Cop", "night", 1), ("doctor", "Doctor", "night", 3)]),
    ],
)
def test_each_ability_has_its_key_name_time_and_shots(role, expected):
    assert [(key, it.name, it.when, it.charges) for key, it in abilities(role).items()] == expected


def test_a_role_held_several_times_is_numbered_from_the_second():
    found = abilities("Night 1 Cop Night 2 Cop Night 3 Cop")
    assert [(key, it.key, it.label) for key, it in found.items()] == [
        ("cop", "cop", "Night 1 Cop"),
        ("cop-2", "cop-2", "Night 2 Cop"),
        ("cop-3", "cop-3", "Night 3 Cop"),
    ]


@pytest.mark.parametrize(
    ("role", "limits"),
    [
        ("Cop", ()),
        ("2-shot Odd-Night Cop", (Shots(), Schedule(0, "odd"))),
        ("Novice Non-Consecutive Cop", (Novice(), Cooldown())),
        ("Night 1 Night 3 Cop", (Nights(frozenset({1, 3})),)),
        ("Cupid", (Nights(frozenset({1})),)),
    ],
)
def test_schedules_and_shots_become_limits(role, limits):
    assert only(role).limits == (ALWAYS, *limits)


def test_only_an_indecisive_role_cannot_repeat_its_target():
    assert only("Doctor").targets == TargetRule("others", repeat=True)
    assert only("Indecisive Doctor").targets == TargetRule("others", repeat=False)


def test_modifiers_reach_the_ability():
    assert only("Cop").modifiers == ()
    assert only("Weak Compulsive Cop").modifiers == (mods.Weak(safe_on="town"), mods.Compulsive(by_list=True))


def test_a_witch_may_use_both_potions_on_one_night():
    assert [list(map(type, it.modifiers)) for it in abilities("Witch").values()] == [[mods.Together]] * 2


def test_a_choice_takes_its_traits_schedule_but_not_its_shots():
    found = abilities("1-shot Non-Consecutive Novice Hunter")
    assert found["hunter"].limits == (ALWAYS, Shots(), Cooldown(), Novice())
    assert (found["hunter-choice"].limits, found["hunter-choice"].charges) == ((Novice(),), None)


def test_a_choice_need_not_fit_the_modifiers_of_its_trait():
    assert [it.when for it in abilities("Activated Hunter").values()] == ["night", "choice"]


def test_a_goons_modifier_limits_the_kill_that_they_carry():
    kill = replace(team_kill(carried=False), when="carry", role="goon", name="Goon", label="Odd-Night Goon")
    found = only("Odd-Night Goon")
    assert replace(found, modifiers=()) == replace(kill, limits=(Schedule(0, "odd"),))
    assert list(map(type, found.modifiers)) == [mods.Carried]


def test_a_day_goon_kills_by_day_and_on_no_night():
    kill = replace(team_kill(carried=False), role="goon", name="Goon", label="Day Goon")
    by_night, by_day = abilities("Day Goon").values()
    assert (by_night.key, by_night.when, by_night.limits) == ("kill", "carry", (Nights(frozenset()),))
    assert by_day == replace(kill, key="day-kill", when="day", step="kill")


@pytest.mark.parametrize("role", ["Town Novice Goon", "Cult Novice Goon", "Traitor Novice Goon"])
def test_a_limit_on_the_kill_needs_a_share_in_one(role):
    assert refusal(role) == "'Novice' would apply to a team's kill, and this role carries none"


@pytest.mark.parametrize(
    ("modifier", "role", "need"),
    [
        ("Weak", "Bulletproof", ONE_TARGET),
        ("Loyal", "Bus Driver", ONE_TARGET),
        ("Indecisive", "Commuter", ONE_TARGET),
        ("Compulsive", "Messenger", "an action without text"),
        ("Day", "Doctor", "a kill, an investigation of a role, a message, fruit or a Neighborizer"),
        ("Odd-Night", "Mason", ON_OR_OFF),
        ("Backup", "Traitor", ON_OR_OFF),
        ("Activated", "Cop", "a trait, such as Bulletproof"),
        ("Backup", "Goon", "a role to inherit"),
    ],
)
def test_a_modifier_that_does_not_fit_says_what_it_needs(modifier, role, need):
    assert refusal(f"{modifier} {role}") == f"'{modifier}' does not fit {role}: it needs {need}"


@pytest.mark.parametrize("role", ["Backup Mason", "Backup Cop"])
def test_a_chat_can_be_inherited_like_an_action(role):
    assert only(role).is_backup
