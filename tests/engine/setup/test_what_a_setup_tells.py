"""What the rules and the bot read off a setup: abilities, chats, votes, sides, chances and the length of a game."""

from dataclasses import replace

import pytest

from engine.effects.ability import Ability
from engine.effects.limits import Schedule, TargetRule, Until
from engine.effects.modifiers import Carried, Disguise
from engine.effects.sacrifice import SelfSacrifice
from engine.facts import KILL, SACRIFICE, PregameChoice
from engine.setup import DayRules
from engine.setup.deals import LineUp
from engine.setup.length import longest_game
from engine.setup.loading import parse_setup, setup_schema
from engine.setup.pregame import after_choice, all_picks, team_sizes
from tests.engine.setup.small_files import file, named, small, spelt
from tests.support.own_setup import CAFE

OPTION = "{ name = 'Option', summary = '' }"


def role(name, *keys):
    return small(named("x", name, *keys)).roles["x"]


def test_until_is_one_more_limit():
    limits = role("Odd-Night Cop").abilities["cop"].limits
    assert role("Odd-Night Cop", "until = 3").abilities["cop"].limits == (*limits, Until(3))


def test_an_inherited_ability_differs_only_in_its_key():
    cop = role("1-shot Cop")
    assert cop.bequest == {"inherited-cop": replace(cop.abilities["cop"], key="inherited-cop")}


@pytest.mark.parametrize(
    ("name", "chats"),
    [("Cop", ()), ("Mason", ("masons",)), ("Mafia Neighbor", ("mafia", "neighbors")), ("Backup Neighbor", ())],
)
def test_the_chats_of_a_role_at_the_deal(name, chats):
    assert role(name).chats == chats


def test_a_share_of_the_teams_kill_is_no_kill_of_ones_own():
    assert (role("Odd-Night Goon").kills, role("Mafia Vigilante").kills) == ([], ["vigilante"])


def test_a_role_is_inherited_without_its_group():
    cop = role("Mafia Cop")
    assert cop.alone.model_dump() == cop.model_dump() | {"group": None}


@pytest.mark.parametrize(
    ("name", "linked"), [("Lover", True), ("Hunter", True), ("Traitor", True), ("Cupid", True), ("Vengeful", False)]
)
def test_whether_a_removal_could_kill_others(name, linked):
    assert small(named("x", name)).has_linked_deaths is linked


def test_a_groups_kill_and_its_sacrifice():
    kill = "groups.mafia.kill = { carried = true, first_night = 2, friendly_fire = true, sacrifice_as = ['townie'] }"
    abilities, limits = small(kill).groups["mafia"].abilities, (Schedule(2, "every"),)
    kill = abilities[KILL]
    assert (kill.targets, kill.limits, list(map(type, kill.modifiers))) == (TargetRule("anyone"), limits, [Carried])
    assert abilities[SACRIFICE] == Ability(
        SACRIFICE, SelfSacrifice(verb=SACRIFICE), "team-kill", TargetRule("sender"), limits, (Disguise(("townie",)),)
    )


def test_a_plain_kill_has_no_carrier_and_spares_the_team():
    kill = small("groups.mafia.kill = {}").groups["mafia"].abilities[KILL]
    assert (kill.targets, kill.modifiers) == (TargetRule("outsiders"), ())


@pytest.mark.parametrize(
    ("keys", "days"),
    [
        ({"rule": "majority"}, ["majority", "majority"]),
        ({"rule": "majority", "must_lynch": True}, ["majority-else-plurality"] * 2),
        ({"rule": "plurality", "majority_from": 2}, ["plurality", "majority-else-plurality"]),
    ],
)
def test_the_rule_of_the_first_two_days(keys, days):
    assert [DayRules(**keys).rule_on(day) for day in (1, 2)] == days


@pytest.mark.parametrize(
    ("name", "fixed", "owners", "most"),
    [
        ("Cop", ["mafia"], set(), 1),
        ("Neighbor", ["mafia", "neighbors"], set(), 2),
        ("Neighborizer", ["mafia"], {"x", "heir"}, 4),
    ],
)
def test_the_chats_that_a_game_could_need(name, fixed, owners, most):
    setup = small(named("x", name), named("heir", "Universal Backup"), dealt="goon = 1, x = 2, heir = 1")
    assert (setup.fixed_chats, setup.chat_owners, setup.most_chats) == (fixed, owners, most)


def test_after_a_pregame_any_player_could_own_a_chat():
    pregame = f"pregame = {{ kind = 'option', group = 'mafia', options = {{ a = {OPTION}, b = {OPTION} }} }}"
    assert small(pregame, named("x", "Neighborizer"), players=[5, 6, 9]).most_chats == 1 + 9
    assert small(pregame).most_chats == 1


@pytest.mark.parametrize(
    ("name", "count", "margin"),
    [
        ("Cop", 2, 0),
        ("Hated", 2, 1),
        ("Loved", 2, 1),
        ("Doublevoter", 2, 2),
        ("Loved Doublevoter", 2, 3),
        ("Doublevoter", 0, 1),
    ],
)
def test_how_far_a_count_may_be_from_its_voters(name, count, margin):
    assert small(named("x", name), dealt=f"goon = 1, x = {count}" if count else "goon = 1").vote_margin == margin


@pytest.mark.parametrize(("name", "by_day"), [("Cop", False), ("Day Cop", True), ("Vengeful", True)])
def test_whether_orders_are_taken_by_day(name, by_day):
    assert small(named("x", name)).has_day_orders is by_day


@pytest.mark.parametrize("key", ["loses_at = 1", "loses_with = ['goon']", "loses_if_lynched = ['goon']"])
def test_a_side_that_can_lose_while_it_lives(key):
    assert list(small(f"sides.mafia.{key}").fragile_sides) == ["mafia"]


def test_named_roles_let_a_majority_win_beside_a_rival():
    assert (small().with_rivals("mafia"), parse_setup(CAFE).with_rivals("mafia")) == ("majority", "never")


def test_a_side_that_is_spelt_out_is_known_by_how_it_wins():
    setup = parse_setup(CAFE)
    assert (setup.kind_of("town"), setup.kind_of("mafia")) == ("town", "mafia")


def test_only_a_serial_killers_group_is_lone():
    setup = small(named("x", "Serial Killer"), "groups.empty.name = 'Empty'")
    assert {key: setup.is_lone(key) for key in setup.groups} == {"empty": False, "mafia": False, "serial-killer": True}


def test_a_plain_member_is_called_after_a_renamed_side():
    setup = small("sides.mafia.name = 'Mob'")
    assert (setup.plain_member("town"), setup.plain_member("mafia")) == ("Vanilla Townie", "Mob")


def test_a_role_cop_hears_a_name_that_the_file_gives():
    setup = small(named("x", "Cop"), named("y", "Cop", "name = 'Constable'"))
    assert [setup.reading(setup.roles[key]) for key in "xy"] == ["Cop", "Constable"]


def test_the_chance_of_each_line_up():
    draw = "{ times = 3, lots = { cop.gives = [{ x = 1 }, { x = 2 }, { x = 3 }], nothing.weight = 3 } }"
    text = file(named("x", "Cop"), one_of="{}, { goon = 1 }").replace("fill =", f"draws = [{draw}], fill =")
    assert parse_setup(text).deals[0].line_ups == [
        LineUp(["goon"] * goons + ["x"] * cops, ways / 64 / 2)
        for goons in (1, 2)
        for cops, ways in ((3, 1), (2, 9), (1, 27), (0, 27))
    ]


def test_the_schema_asks_a_role_for_is_or_for_a_name_and_a_side():
    assert setup_schema()["$defs"]["Role"]["anyOf"] == [{"required": ["is"]}, {"required": ["name", "side"]}]


def picking():
    """One Goon and a Traitor, who may be brought in. There are two upgrades, and a pool."""
    return small(
        *(named(name.lower(), name) for name in ("Traitor", "Ninja", "Cop", "Doctor")),
        "[pregame]\nkind = 'picks'\ngroup = 'mafia'\nmost = 3\npool = ['cop', 'doctor']\nfrom_pool = 1",
        "options.a = { name = 'A', summary = '', upgrade = 'ninja' }",
        "options.b = { name = 'B', summary = '', upgrade = 'ninja' }",
        "options.join = { name = 'Join', summary = '', replaces.traitor = 'goon' }",
        dealt="goon = 1, traitor = 1",
    )


def test_a_second_upgrade_needs_a_second_member():
    legal = [(), ("a",), ("b",), ("join",), ("a", "join"), ("b", "join"), ("a", "b", "join")]
    assert all_picks(picking()) == [dict.fromkeys(keys, "yes") for keys in legal]


def test_the_pool_takes_the_place_of_a_filler_in_the_order_drawn():
    undealt, choice = ["traitor", "townie", "townie"], PregameChoice({"join": "yes"})
    assert after_choice(picking(), undealt, choice, ["doctor", "cop"]) == ["doctor", "goon", "townie"]
    assert after_choice(picking(), undealt, choice) == ["cop", "goon", "townie"]


def test_a_pick_may_enlarge_the_team():
    assert team_sizes(picking(), 7, "mafia") == [1, 2]


@pytest.mark.parametrize(
    ("lines", "players", "dealt", "rounds"),
    [
        # 6 against 1, then 4, then 2, when the town must hit.
        ([], 7, "goon = 1", 3),
        # With no kill: 6, 5, 4, 3 and 2 against 1.
        (["groups.mafia.kill = false"], 7, "goon = 1", 5),
        (["has_nights = false"], 7, "goon = 1", 5),
        (["groups.mafia.kill = false", named("x", "Mafia Vigilante")], 7, "x = 1", 3),
        # The larger team counts: 7, 5 and 3 against 2, and one hit is enough.
        ([named("x", "Werewolf"), "sides.werewolf.loses_at = 1"], 9, "goon = 1, x = 2", 3),
        # Even at half, there is a first day. A hit and a kill leave it level, and over.
        ([], 4, "goon = 2", 1),
        # Four Lovers are two pairs: 9 against 4 down to 5, a hit, then down to 3 against 2, and a hit.
        (["has_nights = false", named("x", "Mafia Lover")], 13, "x = 4", 8),
        # Six are three pairs: 11 against 6 down to 7, a hit, down to 5, a hit, down to 3, and a hit.
        (["has_nights = false", named("x", "Mafia Lover")], 17, "x = 6", 11),
        # One couple of four dies at once.
        (["has_nights = false", named("x", "Mafia Lover", "couple = 'all'")], 13, "x = 4", 5),
        # A killer in no group: 6, 4 and 2 against 1.
        ([spelt("x", "X", "action = { kind = 'kill', verb = 'stab' }", side="mafia")], 7, "x = 1", 3),
    ],
)
def test_the_longest_game(lines, players, dealt, rounds):
    assert longest_game(small(*lines, players=[players], dealt=dealt), players) == rounds
