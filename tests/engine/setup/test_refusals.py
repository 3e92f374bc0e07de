"""Faults in named roles, sides, picks and a file's own text: the whole message, and the nearest file that is sound."""

import pytest

from engine.setup.loading import parse_setup
from tests.engine.setup.small_files import file, named, refusal, small, spelt
from tests.support.own_setup import CAFE

BLOCK = "action = { kind = 'block', verb = 'block' }"
NO_CARRIER = "line 8: roles.x.is: 'Odd-Night Goon' needs a group whose kill is carried"
PICKS = (
    "pregame = { kind = 'picks', group = 'mafia', most = 2, %s, options.b = { name = 'B', summary = '' }, "
    "options.a = { name = 'A', summary = '', %s } }"
)


def picks(keys="from_pool = 0", option="day_talk = true"):
    return PICKS % (keys, option)


@pytest.mark.parametrize(
    ("role", "message"),
    [
        (("Cop", BLOCK), "action: give either `is` or `action`"),
        (("Cop", "card = 'nobody'"), "card: 'nobody' is not one of townie, goon"),
        (("Cop", "couple = 'verona'"), "couple: only for a role whose `is` has 'Lover' in it"),
        (("Cop", "knows = 'It rains.'"), "knows: only for a role whose `is` has 'Informed' in it"),
        (("Mason", "side = 'mafia'"), "side: 'Mason' is always Town"),
        (("Desperado", "hits = ['nobody']"), "hits: 'nobody' is not one of townie, goon, x"),
        (("Cop", "knows_who = ['nobody']"), "knows_who: 'nobody' is not one of townie, goon, x"),
        (("Roleblocker", "takes_kill_of = ['nobody']"), "takes_kill_of: 'nobody' is not one of mafia"),
    ],
)
def test_a_key_that_does_not_fit_a_named_role(role, message):
    assert refusal(named("x", *role)) == f"line 8: roles.x.{message}"


def test_only_a_named_role_can_expire():
    message = "line 8: roles.x.until: only for a role whose `is` has a power in it"
    assert refusal(spelt("x", "X", BLOCK, "until = 1")) == message


def test_named_roles_need_the_natural_order():
    assert refusal("night.order = ['team-kill']") == "line 8: night.order: named roles need the order 'natural'"


@pytest.mark.parametrize("kill", ["false", "{ carried = false }"])
def test_a_share_of_the_kill_needs_a_carried_kill(kill):
    assert refusal(named("x", "Odd-Night Goon"), f"groups.mafia.kill = {kill}") == NO_CARRIER


@pytest.mark.parametrize("trait", ["Innocent Child", "Lover", "Informed", "Multitasking"])
def test_a_trait_that_its_holder_would_notice_cannot_hide_behind_a_card(trait):
    message = "line 8: roles.x: its holder could tell it from the card 'townie'"
    assert refusal(named("x", trait, "card = 'townie'")) == message


def test_a_traitor_cannot_hide_behind_a_card():
    lines = named("x", "Traitor", "card = 'y'"), spelt("y", "Outsider", side="mafia")
    assert refusal(*lines) == "line 8: roles.x: its holder could tell it from the card 'y'"


def test_a_miller_can_hide_behind_a_card():
    assert small(named("x", "Miller", "card = 'townie'")).card_of("x") == "townie"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("groups.chat-1.name = 'Chat'", "groups.chat-1: that is the name of a channel, so pick another"),
        (
            "groups.mafia.kill.sacrifice_as = ['nobody']",
            "groups.mafia.kill.sacrifice_as: 'nobody' is not one of townie, goon",
        ),
        (
            "sides.x = { name = 'X', wins = 'parity', is = 'alien' }",
            "sides.x.is: 'alien' is not one of town, mafia, werewolf, cult, serial-killer, jester, survivor, lyncher",
        ),
        (
            "sides.x = { name = 'X', wins = 'mark-lynched' }",
            "sides.x.wins: that is for the named role Lyncher, so give a role `is`",
        ),
        ("sides.mafia.loses_with = ['townie']", "sides.mafia.loses_with: 'townie' is not one of goon"),
        ("sides.mafia.loses_if_lynched = ['townie']", "sides.mafia.loses_if_lynched: 'townie' is not one of goon"),
        ("sides.lyncher.becomes = 'mafia'", "sides.lyncher.becomes: 'mafia' is not one of town"),
        (
            "sides.mafia = { with_rivals = 'half', wins_at = 'last' }",
            "sides.mafia.with_rivals: give either this or wins_at",
        ),
        (
            "sides = { mafia.with_rivals = 'level', cult.with_rivals = 'level' }",
            "sides: only one may have with_rivals = 'level'",
        ),
        (
            "sides = { mafia.wins_if_all_die = true, cult.wins_if_all_die = true }",
            "sides: only one may have wins_if_all_die",
        ),
    ],
)
def test_a_fault_in_a_group_or_a_side(line, message):
    assert refusal(line) == f"line 8: {message}"


def test_sides_that_are_sound():
    setup = small("sides.mafia = { with_rivals = 'never', wins_at = 'last', wins_if_all_die = true }")
    assert (setup.with_rivals("mafia"), setup.sides["mafia"].wins_if_all_die) == ("never", True)
    assert (
        small(named("x", "Lyncher"), "sides.survivor = {}", "sides.lyncher.becomes = 'survivor'")
        .sides["lyncher"]
        .becomes
        == "survivor"
    )


def test_two_serial_killers_cannot_share_a_role():
    message = "line 7: deals: each of 'serial-killer' plays alone, so give each a role of its own"
    assert refusal(named("x", "Serial Killer"), dealt="x = 2") == message


def test_only_a_side_that_must_be_last_may_start_with_a_majority():
    assert refusal(dealt="goon = 4") == "line 7: deals: at 7 players 'mafia' outnumbers the rest from the start"
    assert small("sides.mafia.wins_at = 'last'", dealt="goon = 4").deck(7) == ["goon"] * 4 + ["townie"] * 3


def test_draws_may_give_2500_decks():
    def drawn(sizes):
        draws = ", ".join(["{ times = 4, lots = { a = {}, b = {} } }"] * 4)
        return file(players=sizes).replace("fill =", f"draws = [{draws}], fill =")

    assert len(parse_setup(drawn(range(3, 7))).decks(3)) == 5**4
    with pytest.raises(
        ValueError, match=r"^line 7: deals: its draws and sizes give 3,125 decks, and the most is 2,500$"
    ):
        parse_setup(drawn(range(3, 8)))


def test_a_day_without_nights_has_one_lynch():
    message = "line 8: day.lynches: without nights, each lynch has a day of its own"
    assert refusal("day.lynches = 2", "has_nights = false") == message


def test_without_nights_a_night_action_needs_night_0():
    lines = named("x", "Cop"), "has_nights = false"
    assert refusal(*lines) == "line 8: roles.x: it acts at night, and there are no nights"
    assert small(*lines, "first_phase = 'night'").first_phase == "night"


@pytest.mark.parametrize(
    ("pregame", "message"),
    [
        (picks("pool = ['mason']"), "pool: 'mason' is not one of townie, cop"),
        (
            picks("pool = ['cop'], from_pool_per_pick = 1"),
            "pool: up to 2 are drawn from it, so give at least that many",
        ),
        (picks(option="upgrade = 'cop'"), "options.a.upgrade: 'cop' is not one of goon"),
        (picks(option="replaces.townie = 'cop'"), "options.a.replaces: 'townie' is not one of cop, mason"),
        (
            picks(option="replaces.cop = 'nobody'"),
            "options.a.replaces: 'nobody' is not one of townie, goon, cop, mason",
        ),
    ],
)
def test_a_fault_in_the_picks(pregame, message):
    assert refusal(pregame, named("cop", "Cop"), named("mason", "Mason")) == f"line 8: pregame.{message}"


def test_the_filler_cannot_be_among_those_who_pick():
    message = "line 7: deals: 'goon' is in the group that picks, so it cannot be the filler"
    assert refusal(picks(), dealt="townie = 5", fill="goon") == message


def test_what_is_drawn_from_the_pool_must_have_seats():
    lines = picks("pool = ['cop', 'cop', 'cop'], from_pool = 3"), named("cop", "Cop")
    assert small(*lines, players=[4]).sizes == [4]
    assert refusal(*lines, players=[3, 4]) == "line 8: pregame.pool: at 3 players there is no room for 3 more"


def test_a_file_without_named_roles_may_have_a_group_named_like_a_chat():
    assert list(parse_setup(CAFE, changes={"groups.chat-1.name": "Chat"}).groups) == ["mafia", "chat-1"]


def card(length):
    return named("x", "Cop", f"card_text = '{'a' * length}'")


def part(key, text):
    return f'rules_text.{key} = "{text}"'


def test_a_card_may_have_1000_characters():
    assert small(card(1000)).roles["x"].card_text == "a" * 1000
    assert refusal(card(1001)) == "line 8: roles.x.card_text: it has 1,001 characters, and the most is 1,000"


def test_a_part_of_the_rules_may_have_20_lines():
    assert small(part("day", "a\\n" * 20)).rules_text.day.splitlines() == ["a"] * 20
    assert refusal(part("day", "a\\n" * 21)) == "line 8: rules_text.day: it has 21 lines, and the most is 20"


def test_a_file_may_have_12000_characters_of_its_own():
    parts = [part(key, "a" * 2000) for key in ("roles", "pregame", "day", "night", "winning", "conduct")]
    assert small(*parts).rules_text.conduct == "a" * 2000
    message = "line 8: roles.x.card_text: this takes the file's card and rules text past 12,000 characters"
    assert refusal(card(1), *parts) == message
