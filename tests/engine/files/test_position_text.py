"""Positions typed in any letter case."""

import pytest

from bot.cli.positions.playing import Position, PositionError
from bot.cli.positions.reading import read_position, respelled
from tests.support import games as g

PLAIN = {"setup": "corruption", "roles": {"Ann": "goon", "Bob": "doctor"}}


def read(**fields):
    return respelled(read_position(PLAIN | fields), g.load("corruption")).model_dump(exclude_unset=True)


def test_a_night_is_respelt_throughout():
    assert read(
        roles={"Zoe\u0308": "GOON", "Bob": "Weak Doctor"},
        pregame={"Absent": "Role Cop", "PRISONER": "bob", "normal": None},
        dead=["BOB"],
        stock={"zoe": 1},
        last_night={"bob": ["ZOË"]},
        aliases={"bob": ["Bobby"]},
        night=[
            {"By": "zoe", "target": "bob", "second": "ZOE", "carrier": "zoë", "sacrifice_as": None},
            {"by": "bob", "target": None, "sacrifice_as": "Weak Doctor"},
        ],
    ) == {
        "setup": "corruption",
        "roles": {"Zoë": "goon", "Bob": "weak-doctor"},
        "pregame": {"absent": "role-cop", "prisoner": "Bob", "normal": None},
        "dead": ["Bob"],
        "stock": {"Zoë": 1},
        "last_night": {"Bob": ["Zoë"]},
        "aliases": {"Bob": ["Bobby"]},
        "night": [
            {"by": "Zoë", "target": "Bob", "second": "Zoë", "carrier": "Zoë", "sacrifice_as": None},
            {"by": "Bob", "target": None, "sacrifice_as": "weak-doctor"},
        ],
    }


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ({"vote": "BOB"}, {"vote": "Bob"}),
        ({"vote": "No_Lynch"}, {"vote": "no lynch"}),
        ({"vote": None}, {"vote": None}),
        ({"post": " No Lynch "}, {"post": " No Lynch "}),
    ],
)
def test_a_day_is_respelt_but_not_its_posts(written, tidy):
    assert read(day=[{"by": "ann"} | written])["day"] == [{"by": "Ann"} | tidy]


def test_a_player_may_be_called_no_lynch():
    day = [{"by": "No Lynch", "vote": "No Lynch"}]
    assert read(roles={"No Lynch": "goon"}, day=day)["day"] == day


@pytest.mark.parametrize(
    ("names", "kept"),
    [
        (["Zoe\u0308", "Zoë"], ["Zoe\u0308", "Zoë"]),
        (["e\u0308" * 100, "e\u0308" * 100 + "s"], ["ë" * 100, "e\u0308" * 100 + "s"]),
    ],
)
def test_accents_are_left_where_they_tell_players_apart_or_a_name_is_huge(names, kept):
    assert list(read(roles=dict.fromkeys(names, "goon"), day=[])["roles"]) == kept


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"dead": ["Bop"]}, "'Bop' is not one of the players in 'roles'. The nearest is 'Bob'."),
        ({"stock": {"ann": 1, "ANN": 1}}, "stock: 'Ann' is given twice"),
        ({"last_night": {"ann": [], "ANN": []}}, "last_night: 'Ann' is given twice"),
        ({"aliases": {"ann": [], "ANN": []}}, "aliases: 'Ann' is given twice"),
        ({"pregame": {"absent": None, "Absent": None}}, "pregame: 'absent' is given twice"),
        ({"Day": [], "Setup": ""}, "day: this key is given twice; setup: this key is given twice"),
        ({"roles": {f"P{number}": "goon" for number in range(101)}}, "roles: more than 100 players"),
    ],
)
def test_the_whole_message(fields, message):
    with pytest.raises(PositionError) as caught:
        read(day=[], **fields)
    assert str(caught.value) == message


def test_an_unknown_role_lists_the_known_ones():
    with pytest.raises(PositionError) as caught:
        respelled(Position(setup="trio", roles={"Ann": "gon"}, day=[]), g.load("trio"))
    assert str(caught.value) == "roles: Ann has 'gon', which is not one of townie, goon. The nearest is 'goon'."


def test_a_hundred_players_are_read():
    assert len(read(roles={f"P{number}": "goon" for number in range(100)}, day=[])["roles"]) == 100
