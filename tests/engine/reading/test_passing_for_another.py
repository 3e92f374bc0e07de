"""Display names that could be taken for a player's or the bot's, and those that could not."""

import pytest

from engine.reading.naming.lookalikes import look_alike
from engine.reading.naming.seat_names import passes_for, seat_name


@pytest.mark.parametrize(
    ("shown", "taken_for"),
    [
        ("Ann", "Ann"),
        ("A.n.n", "Ann"),
        ("lan", "Ian"),
        ("vvill", "will"),
        ("Last Gasp", "Last Gasp"),
        ("The real Iast Gasp", "Last Gasp"),
        ("Annika", None),
        ("Last Orders", None),
    ],
)
def test_whom_a_display_name_passes_for(shown, taken_for):
    assert passes_for(shown, ["Ian", "Ann", "will"]) == taken_for


def test_a_long_name_is_compared_as_it_would_be_cut():
    seated = "Bartholomew the Third of Norwich"
    assert passes_for(f"{seated} Castle", [seated]) == seated


def test_a_cyrillic_name_that_reads_as_a_latin_one_in_capitals_looks_like_it():
    assert look_alike("bob", "вов")


def test_a_plain_namesake_gets_a_number_and_a_lookalike_their_user_name():
    assert seat_name(["Ian", "ian_b"], ["Bo", "Ian"]) == "Ian 2"
    assert seat_name(["lan", "lan_b"], ["Bo", "Ian"]) == "lan_b"


@pytest.mark.parametrize("name", ["Unvote 2", "पुनः", "\U00017000\U00017001"])
def test_a_numbered_word_a_visarga_and_letters_without_unicode_names_are_kept(name):
    assert seat_name([name], []) == name


def test_a_colon_is_taken_out_after_a_letter_that_looks_like_two():
    assert seat_name(["Æon: Bo"], []) == "Æon Bo"
