"""The plain forms in which names are compared and shown."""

import pytest

from engine.reading.naming.seat_names import seat_name
from engine.reading.naming.spelling import fold, spell


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Blue_Heron99", ("blue", "heron", "99")),
        ("XMLParser", ("xml", "parser")),
        ("MrX", ("mr", "x")),
        ("TheDJs2", ("the", "d", "js", "2")),
        ("o'neil o’hara", ("oneil", "ohara")),
        ("red龙", ("red", "龙")),
        ("प्रिया", ("प्रिया",)),
    ],
)
def test_where_words_start(name, words):
    assert spell(name).words == words


def test_folding_keeps_single_spaces():
    assert fold(" Zoë \t Ørsted ") == "zoe orsted"


@pytest.mark.parametrize("extra", ["\ufe00", "\ufe0f", "\U000e0100", "\U000e01ef", "\ue000", "\ud800", "\u20dd"])
def test_selectors_private_characters_and_enclosing_marks_are_dropped(extra):
    assert fold(f"A{extra}nn") == "ann"


def test_the_characters_just_after_the_selectors_are_kept():
    assert fold("a\ufe45b\U000e01f0") == "a\ufe45b\U000e01f0"


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        pytest.param("क" + "\u0941" * 9, "क" + "\u0941" * 3, id="three marks to a letter"),
        pytest.param("क\u0336म", "कम", id="a strike in any script"),
        pytest.param("A\u0941nn", "Ann", id="a vowel sign on a Latin letter"),
        pytest.param("Ann 🦊\u0941", "Ann 🦊", id="a vowel sign on an emoji"),
    ],
)
def test_a_seat_name_keeps_only_the_marks_that_spell(wish, name):
    assert seat_name([wish], []) == name


def test_a_name_that_is_cut_leaves_no_loose_space():
    assert seat_name(["a" * 31 + " b"], []) == "a" * 31
    assert seat_name(["a" * 29 + " bc"], ["a" * 29 + " bc"]) == "a" * 29 + " 2"


def test_letters_on_black_circles_and_squares_become_plain():
    assert seat_name(["🅐🅩 🅰🆉"], []) == "AZ AZ"
