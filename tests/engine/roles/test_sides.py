"""Who wins, with serial killers, jesters and survivors about."""

import pytest

from bot.cli.positions.playing import Position, PositionError, resolve_position
from engine.commands import Conclude, EndPhase, Remove
from engine.facts import Outcome, Reason
from tests.support.roles import load, play_night, table

CLEAN = Reason("threats-gone", {"sides": ("Mafia", "Killer")})
EQUAL, MORE = Reason("parity"), Reason("majority")


@pytest.mark.parametrize(
    ("cast", "outcome"),
    [
        ("goon townie killer townie", None),
        ("killer townie goon townie", None),
        ("killer townie townie", Outcome("win", CLEAN, "town", (1, 2))),
        ("goon townie survivor jester", Outcome("win", CLEAN, "town", (1, 2))),
        ("goon killer townie", Outcome("win", EQUAL, "killer", (1,))),
        ("townie goon goon killer", None),
        ("townie goon survivor", Outcome("win", EQUAL, "mafia", (1, 2))),
        ("survivor goon townie", Outcome("win", EQUAL, "mafia", (1,))),
        ("townie goon jester", Outcome("win", EQUAL, "mafia", (1,))),
        ("jester goon townie", Outcome("win", EQUAL, "mafia", (0, 1))),
        ("jester goon townie townie", None),
        ("townie goon vigilante", None),
        ("townie goon goon vigilante", Outcome("win", MORE, "mafia", (1, 2))),
        ("townie goon limited", Outcome("win", EQUAL, "mafia", (1,))),
    ],
)
def test_after_the_first_seat_is_lynched(cast, outcome):
    game = table(cast, "day")
    game.lynch(0)
    assert game.state.outcome == outcome


def test_a_jester_who_ends_the_game_wins_alone():
    game = table("jester goon survivor townie townie", "day", changes={"sides.jester.ends_game": True})
    game.lynch(0)
    assert game.state.outcome == Outcome("win", Reason("lynched-as-wished"), "jester", (0,))


def test_a_jester_who_dies_any_other_way_loses():
    game = table("jester jester goon townie townie townie", changes={"sides.jester.ends_game": True})
    game.do(Remove(0))
    play_night(game, "C!B")
    game.lynch(2)
    assert game.state.outcome.winners == (3, 4, 5)


def test_a_lynched_jester_keeps_the_win_through_a_draw():
    game = table("jester goon survivor townie townie", "day")
    game.lynch(0)
    game.do(*[EndPhase()] * 6)
    assert (game.state.outcome.kind, game.state.outcome.winners) == ("draw", (0,))


def test_two_killing_sides_that_wipe_each_other_out_draw():
    game = table("goon killer")
    play_night(game, "A!B B>A")
    assert game.state.outcome == Outcome("draw", Reason("all-dead"))


@pytest.mark.parametrize("cast", ["goon vigilante", "goon killer townie"])
def test_otherwise_the_town_wins_when_the_last_killers_fall(cast):
    game = table(cast)
    play_night(game, "A!B B>A")
    assert (game.state.outcome.side, game.state.outcome.reason) == ("town", CLEAN)


def test_a_host_who_awards_the_game_awards_it_to_survivors_too():
    game = table("goon survivor townie townie")
    game.do(Conclude("win", "mafia"))
    assert game.state.outcome.winners == (0, 1)


def resolve(roles, night, **more):
    return resolve_position(load(), Position(setup="every-role", roles=roles, night=night, **more))


def test_a_position_with_two_targets_and_several_winners():
    roles = {"Dee": "driver", "Gus": "goon", "Sue": "survivor", "Cy": "cop", "Ned": "neighbour", "Jo": "jester"}
    orders = [{"by": by, "target": target} for by, target in (("Gus", "Sue"), ("Cy", "Sue"), ("Ned", "Cy"))]
    answer = resolve(roles, [*orders, {"by": "Dee", "target": "Sue", "second": "Gus"}], dead=["Jo"])
    assert (answer["deaths"], answer["results"]) == ({"Gus": "Goon"}, {"Cy": "Guilty; Ned is Town"})
    assert (answer["winner"], answer["winners"]) == ("town", ["Dee", "Sue", "Cy", "Ned"])


@pytest.mark.parametrize(("more", "refused"), [({}, []), ({"number": 2}, [0]), ({"last_night": {"Lu": ["Gus"]}}, [0])])
def test_a_position_says_which_night_it_is_and_what_came_before(more, refused):
    roles = {"Lu": "limited", "Gus": "goon", "Tom": "townie"}
    assert resolve(roles, [{"by": "Lu", "target": "Gus"}], **more)["refused"] == refused


@pytest.mark.parametrize(("kind", "winners"), [("draw", (0,)), ("stopped", ()), ("aborted", ())])
def test_a_hosts_draw_keeps_a_lynched_jester_as_a_winner(kind, winners):
    game = table("jester jester survivor goon townie townie townie", "day")
    game.lynch(0)
    game.do(Conclude(kind))
    assert game.state.outcome == Outcome(kind, Reason("ended-early"), winners=winners)


def test_a_vigilante_with_no_shot_left_does_not_hold_off_parity():
    game = table("vigilante goon townie", changes={"roles.vigilante.action.shots": 1})
    play_night(game, "A>C")
    assert game.state.outcome == Outcome("win", EQUAL, "mafia", (1,))


@pytest.mark.parametrize(("side", "wins"), [("jester", "survives"), ("survivor", "lynched")])
def test_a_position_names_its_winners_if_the_setup_has_either_kind_of_loner(side, wins):
    position = Position(setup="x", roles={"A": "goon", "B": "townie"}, night=[])
    assert resolve_position(load(changes={f"sides.{side}.wins": wins}), position)["winners"] == ["A"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"roles": {"A": "goon"}, "dead": ["B"]}, "'B' is not one of the players in 'roles'"),
        ({"roles": {"A": "elf"}}, "roles: A has 'elf', which is not one of townie, goon"),
    ],
)
def test_a_position_with_an_unknown_player_or_role(fields, message):
    with pytest.raises(PositionError) as caught:
        resolve_position(load("trio"), Position(setup="trio", day=[], **fields))
    assert str(caught.value) == message
