"""Where the line runs between a vote and talk about one."""

import pytest

from engine.reading.roster import Unclear, Unvote
from engine.reading.voting.votes import read_vote
from tests.engine.reading.cast import ANN, TABLE, ZOE, exactly, guessed, roster_of


@pytest.mark.parametrize(
    "text",
    [
        "*vote*: Ann, she lied",
        "vote：Ann, she lied",
        "I stand by this [vote]Ann[/vote]",
        "my turn is over so /vote Ann",
        "that settles everything VOTE: Ann",
        "I will just **vote: Ann**",
        "**this means vote: Ann**",
        "**I have decided, vote: Ann because she lied**",
        "oh why not **vote Ann**",
        "he said so **vote Ann**",
        "that being said **vote Ann**",
        "unvote then vote Ann",
        "unvote Zoë; *vote Ann*",
    ],
)
def test_a_vote(text):
    assert read_vote(text, TABLE) == exactly(ANN)


@pytest.mark.parametrize(
    "text",
    [
        "don’t **vote Ann**",
        "should ##vote Ann",
        "just use [vote]Ann[/vote]",
        "his old VOTE: Ann",
        "should **vote Ann**",
        "said **vote Ann**",
        "vote: Ann？",
        "vote: *Ann?*",
        "vote: Ann?!",
        "vote: Ann this time?",
        "unvote *?*",
        "unvote Ann?",
        "unvote Zoë later vote Ann",
    ],
)
def test_talk(text):
    assert read_vote(text, TABLE) is None


def test_a_longer_question_after_the_name_is_a_remark():
    assert read_vote("vote: Ann, who is next?", TABLE) == exactly(ANN)


@pytest.mark.parametrize("target", ["myself", "Xerxes again", "X"])
def test_a_bold_vote_for_no_known_player_earns_a_question(target):
    assert read_vote(f"**vote {target}**", TABLE) == Unclear(target)


def test_an_unvote_may_end_its_sentence():
    assert read_vote("unvote. I need to think", TABLE) == Unvote()


def test_an_everyday_word_counts_when_it_is_a_whole_name():
    roster = roster_of("Will", "Count", "Log Lady")
    assert read_vote("**vote Will**", roster) == exactly(0)
    assert read_vote("unvote Will", roster) == Unvote()
    assert read_vote("vote: @Count", roster) == exactly(1)
    assert read_vote("vote @Count", roster) is None
    assert read_vote("vote @Log Lady", roster) == exactly(2)


def test_a_vote_under_twenty_phrases_that_look_like_votes_is_asked_about():
    assert read_vote("vote: Ann" + "\nvote early" * 19, TABLE) == exactly(ANN)
    assert read_vote("vote: Ann" + "\nvote early" * 20, TABLE).candidates == (ANN,)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("vote for heron", guessed(1)),
        ("vote: -heron", guessed(1)),
        ("vote: For Real", exactly(2)),
        ("vote: for real", exactly(2)),
        ("vote: :Ann", exactly(3)),
        ("vote:Ann", exactly(0)),
        ("vote: =>", exactly(4)),
    ],
)
def test_what_links_the_target_comes_off_unless_it_is_part_of_the_name(text, reading):
    assert read_vote(text, roster_of("Ann", "BlueHeron", "For Real", ":Ann", "=>")) == reading


@pytest.mark.parametrize(
    ("target", "reading"),
    [
        ("Red Fox because reasons", exactly(0)),
        ("Red Fox lied", guessed(0)),
        ("Red Fox lied twice", guessed(0)),
        ("Ann lied", guessed(1)),
        ("Ann, count me in", exactly(1)),
        ("Ann because reasons", exactly(1)),
        ("Ann again today lol", exactly(1)),
    ],
)
def test_a_remark_after_the_name(target, reading):
    assert read_vote(f"vote: {target}", roster_of("Red Fox", "Ann")) == reading


def test_a_list_that_is_one_players_name_is_that_player():
    assert read_vote("vote: Ann & Bo", roster_of("Ann", "Bo", "Ann & Bo")) == exactly(2)
    assert read_vote("vote: Ann & Bo", roster_of("Ann", "Bo", "Ann & Bo", dead=[2])) == Unclear("Ann & Bo", dead=2)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("hello\n> vote: Zoë\nvote: Ann\nbye", exactly(ANN)),
        ("vote: Ann\n> vote: Zoë", exactly(ANN)),
        ("[B]so[/B] I think [B]vote Ann[/B]", exactly(ANN)),
        ("[b]so[/b] I think [b]vote Ann[/b]", exactly(ANN)),
        ("I think **vote Ann", None),
        ("**so** I think **vote Ann", None),
        ("**so** I think vote Ann **really**", None),
        ("**Vote:** Ann and I think vote Zoë", guessed(ANN)),
        ('vote: Ann "Zoë is next"', exactly(ANN)),
        ("**Vote:** Ann **vote Zoë**", exactly(ZOE)),
        ("**so** vote **vote Zoë**", exactly(ZOE)),
        ("vote: [s]Zoë[/s]", None),
        ("[s]I will[/s] vote Ann", exactly(ANN)),
        ("vote: Zoë ~~or Ann~~", exactly(ZOE)),
        ("blah " * 30 + "**Vote:** Ann", exactly(ANN)),
    ],
)
def test_markup(text, reading):
    assert read_vote(text, TABLE) == reading


@pytest.mark.parametrize("names", [("Ann", "Ann ~~x~~"), ("Ann ~~x~~", "Ann")])
def test_the_longest_name_keeps_its_markup(names):
    assert read_vote("vote: Ann ~~x~~", roster_of(*names)) == exactly(names.index("Ann ~~x~~"))


def test_the_longest_name_is_found_whatever_its_case():
    assert read_vote("vote: Ann ~~x~~", roster_of("ann", "Ann ~~x~~")) == exactly(1)


def test_markup_is_markup_in_text_that_only_starts_like_a_name():
    assert read_vote("vote: Ann ~~x~~y z", roster_of("Ann", "Ann ~~x~~")) == exactly(0)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("vote: ~~Zoë~~ Ann", exactly(ANN)),
        ("vote: ~~Zoë~~Ann", exactly(ANN)),
        ("vote ~~Zoë~~ Ann", exactly(ANN)),
        ("vote for ~~Zoë~~ Ann", exactly(ANN)),
        ("##vote TO LYNCH ~~Zoë~~ Ann", exactly(ANN)),
        ("[vote][s]Zoë[/s] Ann[/vote]", exactly(ANN)),
        ("**vote: ~~Zoë~~ Ann** for now", exactly(ANN)),
        ("**Vote:** ~~**Zoë**~~ ~~**Quill**~~ **Ann**", exactly(ANN)),
        ("vote: ~~Zoë~~ Ann ~~Quill~~ Zoë", exactly(ANN)),
        ("vote: ~~" + "Zoë " * 200 + "~~ Ann", exactly(ANN)),
        ("vote: ~~Zoë~~\nAnn", exactly(ANN)),
        ("vote: ~~Zoë~~ ~~Ann~~", None),
        ("**vote: ~~Zoë~~**", None),
        ("vote ~~Zoë~~ Ann tomorrow", None),
        ("I will vote ~~Zoë~~ Ann", None),
        ("vote: ||Zoë|| Ann", None),
    ],
)
def test_a_struck_name_gives_way_to_the_next(text, reading):
    assert read_vote(text, TABLE) == reading


def test_a_name_after_a_struck_one_keeps_its_markup():
    assert read_vote("vote: ~~Ann~~ ~~x~~", roster_of("Ann", "~~x~~")) == exactly(1)
