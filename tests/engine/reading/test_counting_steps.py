"""What each part of a reading costs. The counts decide which messages are read, so they must not drift."""

import pytest

from engine.reading.effort import MOST_STEPS, TooMuchWorkError, metered, spend
from engine.reading.naming.longer_names import mind_longer_names
from engine.reading.naming.names import match_name, seats_called
from engine.reading.roster import Post, Roster, Unclear
from engine.reading.voting.votes import read_post, read_vote
from tests.engine.reading.cast import exactly, guessed, roster_of

LOOKUP, COMPARISON, WORD, RIVAL = 20, 12, 4, 12


def with_steps_left(steps):
    """Xena and Marlowe, and a seat whose alias takes all the other steps to normalize."""
    return Roster((("Xena",), ("Marlowe",), ("Bo", "ю" * 3 * (MOST_STEPS - steps))), frozenset(range(3)))


def test_the_last_step_may_be_spent_and_no_more():
    roster = metered(roster_of("Ann"))
    spend(roster, MOST_STEPS)
    with pytest.raises(TooMuchWorkError):
        spend(roster, 1)


@pytest.mark.parametrize(
    ("typed", "name", "normalizing", "looking_up", "sifting", "comparing", "stray_words"),
    [
        ("Marlwoe", "Marlowe", 0, LOOKUP + 3, 1, COMPARISON + WORD + 3, 1),
        ("Петья", "Петя", 1, LOOKUP + 2, 1, COMPARISON + WORD + 4, 1),
        ("Александр Питрова", "Александр Петрова", 5, LOOKUP + 8, 3, COMPARISON + 2 * WORD + 16, 2),
        # From 64 letters between the two, the comparison costs double.
        ("Pneumonoultramicroscopicsilicova", "Pneumonoultramicroscopicsilicovo", 0, LOOKUP + 16, 1, 2 * 32, 2),
    ],
)
def test_a_guess_costs_more_for_long_names_and_outside_ascii(
    typed, name, normalizing, looking_up, sifting, comparing, stray_words
):
    roster = metered(roster_of(name))
    assert match_name(typed, roster) == guessed(0)
    assert roster.meter.steps == normalizing + looking_up + sifting + comparing + stray_words


def test_looking_for_a_player_called_skip_compares_only_names_that_hold_it():
    roster = metered(roster_of("Ann", "Skipper"))
    assert seats_called("skip", roster) == [1]
    assert roster.meter.steps == LOOKUP + 1 + (COMPARISON + WORD + 3) + 1


def test_a_remark_costs_a_step_for_four_characters_and_more_for_each_longer_name():
    roster = metered(roster_of("Sam", "Samwise", "Ann"))
    assert mind_longer_names(exactly(0), "Sam, he lied to us all", roster) == exactly(0)
    assert roster.meter.steps == 5 + RIVAL + len("samwise")


@pytest.mark.parametrize(("uses", "is_unclear"), [(100, False), (101, True)])
def test_over_100_uses_of_the_word_are_unclear(uses, is_unclear):
    assert isinstance(read_vote("my vote " * uses, roster_of("Ann")), Unclear) is is_unclear


@pytest.mark.parametrize(
    "text", ["my vote\n" * 20 + "vote: Marlwoe", ":) " * 150 + "\nvote: Marlwoe", "vote: Marlwoe" + "\nvote: Bo?" * 4]
)
def test_the_rest_of_a_message_leaves_fewer_steps_for_a_guess(text):
    roster = with_steps_left(300)
    assert read_vote("vote: Marlwoe", roster) == guessed(1)
    assert read_vote(text, roster) == Unclear("Marlwoe")


@pytest.mark.parametrize(
    ("text", "doubt"), [("his vote: Xena today", "talk"), ("Why **vote: Xena today**?", "question")]
)
def test_with_no_steps_left_an_uncast_vote_still_offers_the_names_in_it(text, doubt):
    assert read_post(text, with_steps_left(0)) == Post(uncast=Unclear("Xena today", (0,), doubt=doubt))
