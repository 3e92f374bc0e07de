"""Text that fits more than it first seems to: a longer name, or a player as well as No Lynch."""

import pytest

from engine.reading.roster import Nobody, Unclear
from engine.reading.voting.votes import match_vote, read_vote
from tests.engine.reading.cast import exactly, guessed, roster_of

NAMES = ("Sam", "Sam 2", "Sam (UK) 🌻", "Ann", "Annika", "Big Ann")
SAM, SAM_2, SAM_UK, ANN, ANNIKA, BIG_ANN = range(len(NAMES))
SAMS = roster_of(*NAMES)


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("vote: Sam (2)", SAM_2),
        ("vote: Sam #2", SAM_2),
        ("vote: Sam two", SAM_2),
        ("vote Sam two", SAM_2),
        ("vote: Sam (2) because he lied", SAM_2),
        ("**vote: Sam** 2", SAM_2),
        ("vote: Sam - UK", SAM_UK),
        ("**vote: Sam** (UK)", SAM_UK),
        ("vote: Ann ika", ANNIKA),
    ],
)
def test_the_rest_of_a_longer_name_picks_it(text, seat):
    assert read_vote(text, SAMS) == guessed(seat)


@pytest.mark.parametrize(
    ("target", "seats"),
    [
        ("Sam, 2 reasons", {SAM, SAM_2}),
        ("Sam. Second, I am the cop", {SAM, SAM_2}),
        ("Sam the second", {SAM, SAM_2}),
        ("Sam (the UK one)", {SAM, SAM_UK}),
        ("Sam🌻", {SAM, SAM_UK}),
        ("Ann (big)", {ANN, BIG_ANN}),
    ],
)
def test_text_that_may_be_the_rest_of_one_asks(target, seats):
    assert set(read_vote(f"vote: {target}", SAMS).candidates) == seats


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("vote: Sam", SAM),
        ("vote: Sam because he lied", SAM),
        ("**vote: Sam**. 2 reasons", SAM),
        ("vote: Sam 2, he lied", SAM_2),
        ("vote: Ann I think", ANN),
    ],
)
def test_any_other_remark_leaves_the_name_alone(text, seat):
    assert read_vote(text, SAMS) == exactly(seat)


def test_death_does_not_pass_a_vote_from_one_namesake_to_the_other():
    assert read_vote("vote: Sam (2)", roster_of(*NAMES, dead=[SAM])) == guessed(SAM_2)
    assert read_vote("vote: Sam (2)", roster_of(*NAMES, dead=[SAM_2])).dead == SAM_2


def test_the_command_reads_a_longer_name_too():
    assert match_vote("Sam two", SAMS) == guessed(SAM_2)


@pytest.mark.parametrize(
    ("word", "name"),
    [("skip", "Skip 2"), ("skip", "Skip"), ("sleep", "Sleepy"), ("Nobody", "Nobody Much"), ("NL", "NightLord")],
)
@pytest.mark.parametrize("form", ["vote: {}", "vote {}", "**vote {}**", "vote: {}, I think"])
def test_a_word_for_no_lynch_that_is_also_a_player_asks(word, name, form):
    roster = roster_of("Ann", name)
    question = Unclear(word, (1,), ambiguous=True, nobody=True)
    assert read_vote(form.format(word), roster) == match_vote(word, roster) == question


def test_what_settles_such_a_word():
    roster = roster_of("Skip 2", "Nolan", "Compass")
    assert match_vote("@Skip", roster) == guessed(0)
    assert match_vote("Skip 2", roster) == exactly(0)
    assert match_vote("NL", roster) == match_vote("pass", roster) == Nobody()
    assert match_vote("skip", roster_of("Skip 2", "Ann", dead=[0])) == Nobody(guessed=True)


@pytest.mark.parametrize("target", ["the liar (Ann)", "Oldname/Ann"])
def test_a_whole_name_explains_one_that_is_nobodys(target):
    assert read_vote(f"vote: {target}", roster_of("Ann", "Bruno")) == guessed(0)


@pytest.mark.parametrize("target", ["anyone but her (Ann)", "not the cop (Ann)", "Bruno/Ann"])
def test_but_not_where_the_rest_says_something_else(target):
    assert isinstance(read_vote(f"vote: {target}", roster_of("Ann", "Bruno")), Unclear)
