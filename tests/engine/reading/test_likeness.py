"""The scale on which typed text fits a name. From 60 a fit can be a vote, and from 35 it is offered as a question."""

import pytest

from engine.reading.naming.likeness import likeness
from engine.reading.naming.spelling import spell

HERON = "BlueHeronKing"


def score(typed, name):
    return likeness(spell(typed), spell(name), in_capitals=typed.isupper())


@pytest.mark.parametrize(("typed", "name"), [("", "Ann"), ("Ann", "***")])
def test_text_without_letters_fits_nothing(typed, name):
    assert score(typed, name) == 0


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        pytest.param(HERON, {"blue": 90, "heron": 90, "heronking": 90}, id="whole words"),
        pytest.param(HERON, {"blu": 88, "bl": 75, "b": 60}, id="the start of the name"),
        pytest.param(HERON, {"her": 80, "he": 55, "h": 55}, id="the start of a later word"),
        pytest.param(HERON, {"eron": 66, "ero": 50, "er": 0, "e": 0}, id="the inside of a word"),
        pytest.param("redbarn99", {"barn": 76}, id="the end before a number"),
        pytest.param("nightowl", {"owl": 62, "gho": 0, "hto": 50}, id="a short word that ends a run-together name"),
        pytest.param("thecatlady", {"cat": 62, "at": 0}, id="a short word inside a long one"),
        pytest.param("happymk", {"mk": 60, "ym": 0}, id="initials at the end"),
        pytest.param("Marlowe123", {"123": 90, "12": 50, "23": 0}, id="digits"),
        pytest.param("Петя", {"пе": 75, "п": 60}, id="a letter counts once in any alphabet"),
        pytest.param("王小龙", {"小龙": 76, "王": 75, "小": 0}, id="a wide character counts twice"),
    ],
)
def test_a_part_of_the_name(name, scores):
    assert {typed: score(typed, name) for typed in scores} == scores


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        pytest.param("the_lazy_fox", {"tlf": 90, "lf": 90}, id="with or without joining words"),
        pytest.param("BlueHeron99", {"bh": 90, "bh99": 90}, id="with or without the number"),
        pytest.param(HERON, {"bh": 66, "bkh": 66, "hbk": 0}, id="cut short or swapped after the first"),
        pytest.param("redbarn", {"rb": 62, "RA": 62, "ra": 0}, id="no vowels, or capitals"),
        pytest.param("redbarn", {"rz": 0, "dr": 0}, id="in order, from the first letter"),
        pytest.param("oldredbarn", {"orb": 62, "on": 0}, id="a vowel first, unless it makes a common word"),
        pytest.param("RedBarnKeeper", {"rdbk": 66, "rdn": 62}, id="better with every initial"),
        pytest.param("RedBarnkeeper", {"rdbk": 66}, id="two initials are enough"),
        pytest.param("Петербург", {"пр": 0, "ПР": 62}, id="vowels are known only in English"),
        pytest.param("Big Cat Dog Fox Gnu Hen Jay Kid", {"bcdfghjk": 90}, id="eight"),
        pytest.param("Big Cat Dog Fox Gnu Hen Jay Kid Leo", {"bcdfghjkl": 0}, id="nine are too many"),
    ],
)
def test_initials(name, scores):
    assert {typed: score(typed, name) for typed in scores} == scores


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("kingblueheron", 82), ("ki he bl", 82), ("ki he", 82), ("ki h", 55), ("king zebraffalo", 0)],
)
def test_words_shortened_or_out_of_order(typed, expected):
    assert score(typed, HERON) == expected


@pytest.mark.parametrize(
    ("typed", "name", "expected"),
    [
        pytest.param("b0b", "Bob", 82, id="a digit for a letter"),
        pytest.param("bobb", "Bob", 82, id="a doubled letter"),
        pytest.param("mirlawo", "Marlowe", 70, id="the same four consonants"),
        pytest.param("zeo", "Zoe", 70, id="a swap in three letters"),
    ],
)
def test_a_common_slip(typed, name, expected):
    assert score(typed, name) == expected


@pytest.mark.parametrize(
    ("typed", "name", "share", "adjustment"),
    [
        ("roko", "Rook", 3 / 4, 4),
        ("blueheorn", "BlueHeron99", 8 / 9, 4),
        ("narlowe", "Marlowe", 6 / 7, 4 - 8),
        ("zoy", "Zoe", 2 / 3, 0),
        ("oze", "Zoe", 2 / 3, -8),
        ("noxzq", "Nolan", 2 / 5, 4),
        # Too short to be taken for one of the common slips.
        ("b0", "Bo", 1 / 2, 0),
        ("boo", "Bo", 2 / 3, 0),
        ("nilun", "Nolan", 3 / 5, 4),
        # Parts.
        ("kign", HERON, 3 / 4, 4 - 8),
        ("heronkni", HERON, 7 / 8, 4 - 8),
    ],
)
def test_any_other_misspelling_scores_by_the_share_of_letters_that_are_right(typed, name, share, adjustment):
    """Four letters or more add 4. A wrong first letter costs 8, and so does fitting only a part of the name."""
    assert score(typed, name) == pytest.approx(86 * share + adjustment)


def test_three_letters_are_too_few_for_a_misspelt_part():
    assert score("kig", HERON) == 0


@pytest.mark.parametrize(
    ("typed", "name", "expected"),
    [
        ("marrr", "Marlowe", 76),
        ("marlowskivich", "Marlowe", 64),
        ("nolanasaurusrex", "Nolan", 64),
        ("marlonbrandos", "Marlowe", 45),
        ("rookasaurusrex", "Rook", 45),
        ("marzipanfruit", "Marlowe", 45),
        ("magnificently", "Marlowe", 0),
    ],
)
def test_a_nickname_needs_enough_of_the_start(typed, name, expected):
    assert score(typed, name) == expected


@pytest.mark.parametrize(
    ("typed", "name", "expected"),
    [
        pytest.param("jsmith", "johnsmith", 68, id="an initial and the last part"),
        pytest.param("StormLiar89", "Stormcrow89", 68, id="a new middle"),
        pytest.param("jojo", "Joanna", 68, id="a syllable twice"),
        pytest.param("thegreen", "greenhouse", 68, id="an article"),
        pytest.param("Frosty", "Jfrost12", 68, id="a pet ending"),
        pytest.param("Marcus", "xsucramx", 68, id="backwards"),
        pytest.param("Moonpie", "MoonWalker", 64, id="the first word and a new ending"),
        pytest.param("Red lying Fox", "Red Fox", 70, id="a word put in"),
    ],
)
def test_a_play_on_the_name(typed, name, expected):
    assert score(typed, name) == expected


@pytest.mark.parametrize("typed", ["marr", "maaa"])
def test_one_extra_letter_or_a_start_of_two_is_not_a_name_drawn_out(typed):
    assert score(typed, "Marlowe") < score("marrr", "Marlowe")
