"""What the readers answer when a roster or a message is more work than one reading may take."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.reading.naming.likeness import WORTH_OFFERING, could_fit, likeness
from engine.reading.naming.names import match_name
from engine.reading.naming.spelling import key_of, spell
from engine.reading.orders import read_order
from engine.reading.roster import Nobody, Roster, Unclear
from engine.reading.voting.votes import match_vote, read_vote
from tests.engine.reading.cast import ANN, TABLE, exactly, guessed

MARLOWE, ZOE = 0, 1


def crowd(alias):
    """25 seats with ten aliases each."""
    rng = random.Random(1)
    names = ["Marlowe", "Zoë", *(f"Seat {number}" for number in range(23))]
    return Roster(tuple((name, *(alias(rng) for _ in range(10))) for name in names), frozenset(range(25)), {7: ZOE})


def word(rng, letters="abcdefghijklmnopqrstuvwxyz", length=5):
    return "".join(rng.choices(letters, k=length))


ORDINARY = crowd(lambda rng: f"{word(rng)} {word(rng)}")
ALIKE = crowd(lambda rng: "m " + " ".join(word(rng, "marlowe", 15)))
EXPANDING = crowd(lambda rng: word(rng, "ﷺﷻ", 32))


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("vote: Marlwoe", guessed(MARLOWE)),
        ("vote: Marlwoe because she lied about it", guessed(MARLOWE)),
        ("vote: zoe, she lied", exactly(ZOE)),
        ("vote: Marlowe or Zoë", Unclear("Marlowe or Zoë", (MARLOWE, ZOE), ambiguous=True)),
    ],
)
def test_a_full_roster_of_ordinary_aliases_is_within_the_limit(text, reading):
    assert read_vote(text, ORDINARY) == reading


@pytest.mark.parametrize("read", [match_name, match_vote, read_order])
def test_a_guess_among_too_many_close_names_is_given_up(read):
    assert read("Marlwoe", Roster(ALIKE.names[:2], ALIKE.alive)) == guessed(MARLOWE)
    assert read("Marlwoe", ALIKE) == Unclear("Marlwoe")


@pytest.mark.parametrize(("text", "reading"), [("zoe", exactly(ZOE)), ("<@7>", exactly(ZOE)), ("no lynch", Nobody())])
def test_what_takes_no_guess_is_still_read_among_them(text, reading):
    assert read_vote(f"vote: {text}", ALIKE) == reading


def test_giving_up_offers_the_players_who_are_named():
    assert read_vote("**Vote:** maybe Zoë, Marlowe", ALIKE) == Unclear("maybe Zoë, Marlowe", (ZOE, MARLOWE))


def test_an_earlier_vote_does_not_stand_in_for_one_that_was_given_up():
    assert read_vote("vote: Zoë\nvote Marlwoe", ALIKE) == Unclear("Marlwoe")


def test_the_votes_in_a_message_share_one_limit():
    assert read_vote("vote: Zoë\nvote quickly", ORDINARY) == exactly(ZOE)
    assert read_vote("vote: Zoë" + "\nvote quickly" * 19, ORDINARY) == Unclear("quickly")


def test_each_reading_has_a_limit_of_its_own():
    assert [match_name("Marlwoe", ORDINARY) for _ in range(20)] == [guessed(MARLOWE)] * 20


@pytest.mark.parametrize(("text", "reading"), [("ZOË", exactly(ZOE)), ("<@7>", exactly(ZOE)), ("zoe", Unclear("zoe"))])
def test_names_that_are_too_long_to_normalize_must_be_typed_as_they_are(text, reading):
    assert read_vote(f"vote: {text}", EXPANDING) == reading


def test_a_vote_under_a_hundred_mentions_of_voting_is_asked_about():
    assert read_vote("vote: Ann\n" + "a vote " * 99, TABLE) == exactly(ANN)
    assert read_vote("vote: Ann\n" + "a vote " * 100, TABLE).candidates == (ANN,)


@pytest.mark.parametrize("roster", [ALIKE, EXPANDING])
def test_talk_earns_no_question_however_hard_the_names(roster):
    assert read_vote("I will vote Marlwoe", roster) is None


@given(st.text("abceilo01 AB王", max_size=12), st.text("abceilo01 AB王", max_size=16))
def test_the_quick_look_passes_every_name_that_is_worth_offering(typed, name):
    score = likeness(spell(typed), spell(name), in_capitals=typed.isupper())
    assert score < WORTH_OFFERING or could_fit(key_of(typed), key_of(name))


@pytest.mark.parametrize(
    ("typed", "name", "passes"),
    [("101", "lol", True), ("aaaaaaaabcdf", "bcdf", True), ("fedcba", "abcdef", True), ("zebra", "marlowe", False)],
)
def test_the_quick_look_at_names_with_few_letters_in_order(typed, name, passes):
    assert could_fit(typed, name) == passes


@given(st.text())
def test_the_key_is_the_same_with_or_without_the_words(text):
    assert key_of(text) == spell(text).key
