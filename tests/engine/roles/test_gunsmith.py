import pytest

from tests.support.roles import night

CHANGES = {"roles.child.action.kind": "gunsmith", "roles.child.action.verb": "check"}
GUNS = "cop insane naive paranoid rolecop child vigilante goon godfather strongman ninja hooker"
NO_GUNS = "townie miller mason neapolitan tracker watcher doctor bodyguard blocker jailer driver killer jester survivor"


def check(role, changes=None):
    return night(f"child {role}", "A>B", CHANGES | (changes or {})).heard["A"]


@pytest.mark.parametrize("role", GUNS.split())
def test_roles_with_a_gun(role):
    assert check(role) == "Gun"


@pytest.mark.parametrize("role", NO_GUNS.split())
def test_roles_without_a_gun(role):
    assert check(role) == "No Gun"


@pytest.mark.parametrize(
    ("role", "heard"),
    [("doctor", "No Gun"), ("bodyguard", "Gun"), ("jailer", "Gun"), ("tracker", "Gun"), ("vigilante", "Gun")],
)
def test_only_a_doctor_among_the_mafia_has_no_gun(role, heard):
    assert check(role, {f"roles.{role}.side": "mafia", f"roles.{role}.group": "mafia"}) == heard


def test_the_mafia_may_have_any_key():
    changes = {"groups.mob.name": "Mob", "roles.killer.group": "mob", "roles.killer.action.kind": "block"}
    assert check("killer", changes) == "Gun"


def test_a_vigilante_who_fires_the_last_shot_keeps_the_gun():
    changes = CHANGES | {"roles.vigilante.action.shots": 1}
    assert night("child vigilante townie", "A>B B>C", changes).heard == {"A": "Gun"}


def test_a_blocked_gunsmith_hears_no_result():
    assert night("child goon blocker", "A>B C>A", CHANGES).heard == {"A": "No Result"}
