"""What the words and lines round a vote make of it: cast, asked about, or passed over."""

import pytest

from engine.reading.roster import Nobody, Post, Unclear, Unvote
from engine.reading.voting.votes import read_post, read_vote
from tests.engine.reading.cast import exactly, roster_of

ANN, BO = 0, 1
TABLE = roster_of("Ann", "Bo", "Xena", "ALEX", "Marlowe")


@pytest.mark.parametrize(
    "text",
    [
        "I will **vote Ann now**",
        "**vote: Ann.** if not, too bad",
        "**vote: Ann!** if not, too bad",
        "**vote: Ann. ** if not, too bad",
        "vote: Ann, anyone else with me?",
        "Bo lied I must **vote Ann**",
        "Bo lied I'd like to **vote Ann**",
        "I don't trust you I'll **vote: Ann**",
        "I don't trust you I'm going to **vote: Ann**",
        "gotta **vote Ann**",
        "time to **vote Ann**",
        "##vote for Ann!",
        "I'll try it ##vote Ann",
        "that was my mistake **vote Ann**",
        "she is not town **vote: Ann**",
        "vote:\n\nAnn",
        "[14:02] Bo: hello\nvote: Ann",
        "Bo: X\nvote: Ann",
    ],
)
def test_cast(text):
    assert read_vote(text, TABLE) == exactly(ANN)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        *((f"{verb} I **vote: Ann**", "question") for verb in ("do", "shall", "should", "will", "can")),
        ("vote: Ann for lying about it?", "question"),
        ("vote: Ann but why would she lie?", "question"),
        ("vote: Ann, or is that too hasty?", "question"),
        ("ok if she lies, **vote: Ann**", "not-now"),
        ("I would really **vote Ann**", "not-now"),
        ("next day I **vote Ann**", "not-now"),
        ("now that Bo is dead I will **vote Ann**", "not-now"),
        ("I will **vote Ann** but not now", "not-now"),
        ("vote:\n**Ann** if she lies", "not-now"),
        ("Bo lied so everyone **vote: Ann**", "talk"),
        ("we must **vote Ann**", "talk"),
        ("his vote: Ann is wrong", "talk"),
        ('"**vote: Ann**', "quoted"),
        ("**[14:02] Bo:** vote: Ann", "quoted"),
        ("Xena: vote: Ann", "quoted"),
        ("**Bo**: vote: Ann", "quoted"),
        ("[14:02] Bo\nvote: Ann", "quoted"),
        ("**Bo** 14:02\nvote: Ann", "quoted"),
        ("ALEX 14:02\nvote: Ann", "quoted"),
        ("Bo:\nvote: Ann", "quoted"),
        ("**Bo:**\nvote: Ann", "quoted"),
        ("look\nat\nwhat\nI\njust\nfound\n<Bo> vote: Ann", "quoted"),
    ],
)
def test_not_cast_but_offered(text, doubt):
    post = read_post(text, TABLE)
    assert (post.vote, post.uncast.doubt, post.uncast.candidates) == (None, doubt, (ANN,))


def test_a_misspelt_name_may_be_put_off_too():
    post = read_post("vote: Marlwoe tomorrow", TABLE)
    assert (post.vote, post.uncast.doubt) == (None, "not-now")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("vote:", Unclear("", doubt="no-name")),
        ("**vote**\n", Unclear("", doubt="no-name")),
        ("vote:\n\n\nAnn", Unclear("", doubt="no-name")),
        ("Bo said: **unvote**", Unclear("", unvote=True, doubt="talk")),
        ("**vote Quentin**?", Unclear("Quentin", doubt="question")),
        ("**vote: no lynch**?", Unclear("no lynch", nobody=True, doubt="question")),
    ],
)
def test_a_question_without_a_player(text, question):
    assert read_post(text, TABLE) == Post(uncast=question)


@pytest.mark.parametrize("text", ["his vote:", ">try `vote: Ann`", "hello"])
def test_no_reply(text):
    assert read_post(text, TABLE) == Post()


def test_an_everyday_word_in_talk_is_not_part_of_a_name():
    assert read_post("his vote: early", roster_of("Early Bird")) == Post()


def test_vote_count_is_asked_about_only_if_it_is_a_name_letter_for_letter():
    table = roster_of("Count")
    assert read_post("**vote Count**", table) == Post(uncast=Unclear("Count", (0,), doubt="talk"))
    assert read_post("**vote count!**", table) == Post()


def test_a_player_called_vote_is_not_the_speaker_of_every_vote():
    assert read_post("vote: Ann", roster_of("Ann", "Vote")) == Post(exactly(ANN))


@pytest.mark.parametrize("paste", ["Xena — Today at 14:02\nvote: Ann", "[14:02] Xena: vote: Ann", "Xena: vote: Ann"])
def test_a_vote_above_a_pasted_one_stands(paste):
    assert read_post(f"vote: Bo\n{paste}", TABLE) == Post(exactly(BO), True, Unclear("Ann", (ANN,), doubt="quoted"))


@pytest.mark.parametrize(("length", "vote"), [(100, None), (101, exactly(ANN))])
def test_a_line_of_over_100_characters_is_no_heading(length, vote):
    heading = "[14:02] Bo".ljust(length, "o")
    assert read_vote(f"{heading}\nvote: Ann", TABLE) == vote


def test_an_unvote_in_italics_may_end_its_sentence():
    assert read_vote("_unvote_. She seems fine", TABLE) == Unvote()


def test_after_an_unvote_another_is_not_asked_about():
    assert read_post("unvote\nWhy did you **unvote**?", TABLE) == Post(Unvote())


def test_after_no_lynch_a_player_is_still_offered():
    post = read_post("vote: no lynch\nOr should I **vote: Ann**?", TABLE)
    assert post == Post(Nobody(), True, Unclear("Ann", (ANN,), doubt="question"))


@pytest.mark.parametrize(
    "text",
    [
        "**vote: Ann.** She lied",
        "**vote: Ann!** She lied",
        "**vote: _Ann._** She lied",
        "(sigh) vote: Ann",
        "She lied!\nvote: Ann",
        "**She lied.**\nvote: Ann",
        "Look\n> I am the cop\nvote: Ann",
        "vote: Ann\nShe lied.",
        "vote: Ann\n**She lied.**",
        "vote: Ann\nXena agrees.",
    ],
)
def test_a_vote_that_is_a_whole_sentence_may_hammer(text):
    assert read_post(text, TABLE) == Post(exactly(ANN), judged=False)


@pytest.mark.parametrize("text", ["vote: Ann\nor maybe not", "According to Mr.X\nvote: Ann"])
def test_a_vote_whose_sentence_runs_over_lines_waits_for_a_press(text):
    assert read_post(text, TABLE) == Post(exactly(ANN), judged=True)
