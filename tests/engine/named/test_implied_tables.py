"""The names, sides and groups that `is` implies in a setup file. Whatever the file does give stands."""

import pytest

from engine.files.faults import Fault
from engine.named.defaults import default_name, with_defaults
from engine.named.phrase import read_phrase

TOWN = {"name": "Town", "wins": "last-standing", "is": "town"}
MAFIA = {"name": "Mafia", "wins": "parity", "is": "mafia"}
TEAM = {"name": "Mafia", "talks_by_day": False, "kill": {"carried": True}}


def implied(role, **tables):
    """The tables of a file whose one role is `x`."""
    data, faults = with_defaults({"roles": {"x": {"is": role} if isinstance(role, str) else role}, **tables})
    assert faults == []
    return data


def test_a_goon_brings_the_town_the_mafia_and_its_team():
    assert implied("Goon") == {
        "roles": {"x": {"is": "Goon", "name": "Mafia Goon", "side": "mafia", "group": "mafia"}},
        "sides": {"town": TOWN, "mafia": MAFIA},
        "groups": {"mafia": TEAM},
    }


def test_without_nights_a_team_has_no_kill():
    assert implied("Goon", has_nights=False)["groups"] == {"mafia": TEAM | {"kill": False}}


def test_a_role_that_cannot_be_read_is_a_fault_at_its_key():
    _, faults = with_defaults({"roles": {"x": {"is": "Mafia Mason"}}})
    assert faults == [Fault(("roles", "x", "is"), "roles.x.is: 'Mason' is always Town")]


@pytest.mark.parametrize("key", ["sides", "groups"])
def test_what_is_no_table_is_left_for_the_schema_to_refuse(key):
    assert implied("Goon", **{key: 3}) == {"roles": {"x": {"is": "Goon"}}, key: 3}


def test_a_side_that_is_no_table_is_left_too():
    assert implied("Goon", sides={"mafia": 3}) == {
        "roles": {"x": {"is": "Goon"}},
        "sides": {"town": TOWN, "mafia": 3},
        "groups": {},
    }


def test_a_town_under_another_key_takes_the_town_roles():
    village = {"name": "Village", "wins": "last-standing"}
    found = implied("Cop", sides={"village": village})
    assert found["sides"] == {"village": village | {"is": "town"}}
    assert found["roles"]["x"] == {"is": "Cop", "name": "Village Cop", "side": "village"}


def test_a_side_that_no_named_role_is_on_is_filled_in_as_well():
    found = implied("Cop", sides={"mafia": {}, "pack": {"is": "werewolf"}, "own": {"name": "Own"}})
    pack = {"name": "Werewolf", "wins": "parity", "is": "werewolf"}
    assert found["sides"] == {"town": TOWN, "mafia": MAFIA, "pack": pack, "own": {"name": "Own"}}


def test_a_second_mafia_has_a_team_under_its_own_name():
    found = implied({"is": "Goon", "side": "ice"}, sides={"ice": {"is": "mafia", "name": "Ice"}})
    assert found["roles"]["x"] == {"is": "Goon", "name": "Ice Goon", "side": "ice", "group": "ice"}
    assert found["groups"] == {"ice": TEAM | {"name": "Ice"}}


def test_a_side_in_the_file_overrides_the_usual_one():
    found = implied({"is": "Cop", "side": "werewolf"})
    assert found["roles"]["x"] == {"is": "Cop", "name": "Werewolf Cop", "side": "werewolf", "group": "werewolves"}
    assert found["sides"]["werewolf"] == {"name": "Werewolf", "wins": "parity", "is": "werewolf"}
    assert found["groups"] == {"werewolves": TEAM | {"name": "Werewolves"}}


def test_a_group_with_the_key_of_a_side_is_its_team():
    found = implied("Werewolf", groups={"werewolf": {"name": "Pack"}})
    assert found["roles"]["x"]["group"] == "werewolf"
    assert found["groups"] == {"werewolf": TEAM | {"name": "Pack"}}


def test_a_side_of_the_files_own_is_not_filled_in():
    sides, groups = {"red": {"wins": "parity"}}, {"red": {"name": "Reds"}}
    assert implied({"is": "Cop", "side": "red"}, sides=sides, groups=groups) == {
        "roles": {"x": {"is": "Cop", "name": "red Cop", "side": "red", "group": "red"}},
        "sides": {"town": TOWN, **sides},
        "groups": groups,
    }


def test_an_unknown_side_is_not_made_up():
    assert implied({"is": "Cop", "side": "twon"})["sides"] == {"town": TOWN}


def test_each_serial_killer_is_a_side_and_a_team():
    found, _ = with_defaults({"roles": {key: {"is": "SK"} for key in "abc"}})
    keys = ["serial-killer", "serial-killer-2", "serial-killer-3"]
    assert [(role["side"], role["group"]) for role in found["roles"].values()] == [(key, key) for key in keys]


def test_a_lyncher_brings_the_side_that_they_may_join():
    assert list(implied("Lyncher")["sides"]) == ["town", "lyncher", "survivor"]


@pytest.mark.parametrize(
    ("role", "group"), [("Mason", "masons"), ("Novice Masonizer", "masons"), ("Backup Mason", None)]
)
def test_a_backup_is_not_yet_in_the_chat(role, group):
    found = implied(role)
    assert (found["roles"]["x"].get("group"), list(found["groups"])) == (group, ["masons"])


def test_only_the_side_is_renamed_and_not_a_role_that_shares_its_word():
    assert default_name(read_phrase("Cult Novice Cult Leader"), "Sect") == "Sect Novice Cult Leader"


def test_a_long_name_that_is_cut_after_its_list_gets_no_second_bracket():
    side = "T" * 60
    name = default_name(read_phrase("JOAT (Cop, Doctor) Roleblocker"), side)
    assert name == f"{side} Jack of all Trades (Cop, Doctor)…"
