import pytest

from engine.reading.naming.names import match_name
from engine.reading.roster import Unclear
from tests.engine.reading.cast import (
    ANN,
    ANNIKA,
    FOX,
    HERON,
    MARLOWE,
    PETYA,
    ROOK,
    TABLE,
    ZOE,
    exactly,
    guessed,
    roster_of,
)


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("Ann", ANN),
        ("  aNN ", ANN),
        ("zoe", ZOE),
        ("Zoe\u0308", ZOE),
        ("ПЕТЯ", PETYA),
        ("quill", MARLOWE),
        ("<@101>", ANNIKA),
        ("<@!101>", ANNIKA),
        ("@Annika", ANNIKA),
        ("**Ann**", ANN),
        ("Ann.", ANN),
        (r"the\_lazy\_fox", FOX),
        ("Ａｎｎ", ANN),
        ("An\u200bn", ANN),
    ],
)
def test_a_whole_name_alias_or_mention_is_no_guess(text, seat):
    assert match_name(text, TABLE) == exactly(seat)


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("anni", ANNIKA),
        ("Z", ZOE),
        ("BHK", HERON),
        ("tlf", FOX),
        ("heron", HERON),
        ("lazy fox", FOX),
        ("the lazy fox", FOX),
        ("king heron", HERON),
        ("Marlwoe99", MARLOWE),
        ("marlow", MARLOWE),
        ("Marlooooowe", MARLOWE),
        ("Marlowesaurus", MARLOWE),
        ("Anika", ANNIKA),
        ("qui", MARLOWE),
        ("пет", PETYA),
        ("@heron", HERON),
    ],
)
def test_a_prefix_initials_part_or_misspelling_is_a_guess(text, seat):
    assert match_name(text, TABLE) == guessed(seat)


@pytest.mark.parametrize(
    ("text", "seat"),
    [("小龙", 0), ("王", 0), ("さくら", 1), ("민수", 2), ("محمد", 3), ("Алексанрд", 4), ("🦊", 5), ("प्रिया", 6)],
)
def test_parts_and_misspellings_work_in_any_script(text, seat):
    roster = roster_of("王小龙", "山田さくら", "김민수", "مُحَمَّد علي", "Александр", "🦊 Red", "प्रिया शर्मा")
    assert match_name(text, roster) == guessed(seat)


@pytest.mark.parametrize(
    "names",
    [("Zoe", "Zoë", "zoe"), ("**_a_**", "a", "_a_"), ("a|b", "ab"), ("~~x~~", "x"), ("🦊", "🐺"), ("@Bo", "Bo")],
)
def test_the_literal_name_beats_its_twins(names):
    assert [match_name(name, roster_of(*names)) for name in names] == [exactly(seat) for seat in range(len(names))]


def test_twins_that_both_fit_are_offered():
    assert match_name("zoe", roster_of("Zoé", "Zoë")) == Unclear("zoe", (0, 1), ambiguous=True)


def test_a_shared_prefix_is_ambiguous():
    assert match_name("An", TABLE) == Unclear("An", (ANN, ANNIKA), ambiguous=True)


def test_at_most_five_are_offered_and_all_alive():
    roster = roster_of(*(f"Sam {letter}" for letter in "BCDFGHJK"), dead=[0, 2])
    assert match_name("sam", roster) == Unclear("sam", (1, 3, 4, 5, 6), ambiguous=True)


@pytest.mark.parametrize("text", ["Rook", "rook!", "<@108>"])
def test_a_dead_player_does_not_slide_to_a_living_one(text):
    assert match_name(text, TABLE) == Unclear(text, dead=ROOK)


def test_a_misspelt_dead_player_is_still_dead():
    assert match_name("Mariane", roster_of("Marianne", "Marvin", dead=[0])).dead == 0


def test_a_prefix_of_both_a_dead_and_a_living_player_is_a_question():
    assert match_name("Mar", roster_of("Marianne", "Marvin", dead=[0])) == Unclear("Mar", (1,), ambiguous=True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?",
        "sandwich",
        "her",
        "the",
        "no",
        "NL",
        "9",
        "<@999>",
        "<@&101>",
        "<#101>",
        "not BlueHeronKing",
        "BlueHeronKing later",
        "BlueHeronKing's pal",
        "Ann " * 500,
    ],
)
def test_other_text_is_nobody(text):
    assert isinstance(match_name(text, TABLE), Unclear)


def test_text_that_holds_another_players_name_is_a_question():
    assert match_name("Mar Ann", roster_of("Quentin", "Marlan", "Ann")) == Unclear("Mar Ann", (1, 2), ambiguous=True)


def test_a_role_or_channel_mention_is_not_a_number_in_a_name():
    assert match_name("<@&101>", roster_of("Room 101")) == Unclear("<@&101>")
