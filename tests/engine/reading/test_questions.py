"""When a target is in doubt: what is quoted back, and who is offered."""

import pytest

from engine.reading.naming.names import match_name
from engine.reading.orders import read_order
from engine.reading.roster import Nobody, Roster, Unclear
from engine.reading.voting.votes import match_vote, read_post, read_vote
from tests.engine.reading.cast import ANN, HERON, MARLOWE, NOLAN, ROOK, TABLE, ZOE, exactly, guessed, roster_of


@pytest.mark.parametrize("read", [match_name, match_vote, read_order])
def test_a_hundred_characters_can_be_a_name_and_no_more(read):
    assert read("Ann" + "!" * 97, TABLE) == exactly(ANN)
    assert read("Ann" + "!" * 98, TABLE) == Unclear("Ann" + "!" * 97)


def test_a_word_for_nobody_may_fill_the_hundred_characters_too():
    assert match_vote("nobody" + "!" * 94, TABLE) == Nobody()


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("<@999>", Unclear("<@999>")),
        ("r-o-o-k", Unclear("r-o-o-k", dead=ROOK)),
        ("ero", Unclear("ero", (HERON,))),
        ("Marlowe99 not", Unclear("Marlowe99 not", (MARLOWE,))),
        ("Marlowe99 no", Unclear("Marlowe99 no", (MARLOWE,))),
    ],
)
def test_an_unclear_name(text, question):
    assert match_name(text, TABLE) == question


@pytest.mark.parametrize(
    ("text", "dead", "reading"),
    [
        pytest.param("heron", (), Unclear("heron", (0, 1), ambiguous=True), id="two ahead of the living"),
        pytest.param("heron", (1,), Unclear("heron", (0,), ambiguous=True), id="two ahead of the dead"),
        pytest.param("blue", (), guessed(0), id="ten ahead of the living"),
        pytest.param("her", (), Unclear("her", (1, 0)), id="a word that is never a name"),
        pytest.param("hero", (), Unclear("hero", (1, 0), ambiguous=True), id="eight ahead of the living"),
        pytest.param("hero", (0,), guessed(1), id="eight ahead of the dead"),
    ],
)
def test_the_lead_that_a_guess_needs(text, dead, reading):
    assert match_name(text, roster_of("BlueHeron", "HeronimoBluebell", dead=dead)) == reading


def test_capitals_make_letters_an_abbreviation():
    assert [match_name(text, roster_of("redbarn")) for text in ("RA", "ra")] == [guessed(0), Unclear("ra")]


@pytest.mark.parametrize(
    ("text", "name", "reading"),
    [
        ("Wellington a", "Wellingtone", guessed(0)),
        ("Wellington is", "Wellingtonia", Unclear("Wellington is", (0,))),
        ("zz Welling tonia", "Wellingtonia", Unclear("zz Welling tonia", (0,))),
    ],
)
def test_a_stray_word_is_not_taken_for_a_slip_of_the_keys(text, name, reading):
    assert match_name(text, roster_of(name)) == reading


def test_punctuation_round_an_emoji_is_not_part_of_it():
    assert match_name("(🦊)", roster_of("Ann", "🦊 Red")) == guessed(1)


@pytest.mark.parametrize("text", ["@_Ann_", "_Ann_.", "@_Ann_, ", "**_Ann_**"])
def test_punctuation_comes_off_from_the_outside_in(text):
    assert match_name(text, roster_of("Ann", "_Ann_")) == exactly(1)


@pytest.mark.parametrize(("text", "seat"), [("@Ann!", 1), ("(Ann)", 0), ("**<@100>**,", 0)])
def test_punctuation_that_belongs_to_a_name_stays_on(text, seat):
    roster = Roster((("Ann",), ("Ann!",)), frozenset({0, 1}), users={100: 0})
    assert match_name(text, roster) == exactly(seat)


def test_a_slip_between_no_lynch_and_a_name_is_asked_about():
    assert match_vote("nobodi", TABLE) == Nobody(guessed=True)
    assert match_vote("nobodi", roster_of("Nobodies")) == Unclear("nobodi", (0,), ambiguous=True, nobody=True)
    assert match_vote("nobodi", roster_of("Nobodies", dead=[0])) == Unclear("nobodi", dead=0)


def test_a_slip_in_a_short_word_for_no_lynch_is_not_guessed():
    assert match_vote("noome", roster_of("Ann")) == Unclear("noome")


@pytest.mark.parametrize(
    ("target", "candidates", "ambiguous"),
    [
        ("Ann or Zoë", (ANN, ZOE), True),
        ("Ann, Zoë, and Nolan", (ANN, ZOE, NOLAN), True),
        ("Ann with me", (ANN,), False),
        ("probably Ann maybe Zoë", (ANN, ZOE), False),
        ("ero", (HERON,), False),
    ],
)
def test_an_unclear_vote(target, candidates, ambiguous):
    assert read_vote(f"vote: {target}", TABLE) == Unclear(target, candidates, ambiguous)


def test_an_everyday_word_is_offered_only_if_it_is_a_whole_name():
    assert read_post("vote: Ann if Will is late", roster_of("Ann", "Will", "Latecomer")).uncast.candidates == (0, 1)


@pytest.mark.parametrize(
    ("text", "typed"), [("don't kill Ann", "don't kill Ann"), ("kill them all", "them all"), ("ok thanks", "ok thanks")]
)
def test_chat_in_a_dm_is_quoted_back(text, typed):
    assert read_order(text, TABLE) == Unclear(typed)


def test_without_a_verb_the_opening_words_belong_to_the_name():
    assert read_order("so fia", roster_of("Sofia", "Fiasco")) == guessed(0)
