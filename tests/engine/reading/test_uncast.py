"""Markers that are not cast, what is asked about them, and which votes took judgement."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.reading.roster import Nobody, Post, Unclear, Unvote
from engine.reading.voting.votes import read_post
from tests.engine.reading.cast import ANN, ROOK, TABLE, ZOE, exactly, roster_of

NOT_CAST = {
    "question": [
        "Why did you **vote Ann**?",
        "should I **vote: Ann**",
        "**vote: Ann?**",
        "vote: Ann？",
        "**vote Ann**, right?",
        "**vote Ann** anyone?",
        "¿**vote Ann**",
        "Did you really, after all that, **vote Ann**, and then leave?",
        "**unvote, vote: Ann**?",
        "I vote Ann?",
    ],
    "not-now": [
        "I will **vote Ann**",
        "I'll **vote: Ann** tomorrow",
        "I will **vote: Ann** at 5pm",
        "I'll **vote: Ann** before bed tonight",
        "I'll ##vote Ann once she claims",
        "Tomorrow, **vote: Ann**",
        "Yesterday I went **vote: Ann**",
        "I was going to **vote Ann**",
        "I'd **vote: Ann**",
        "I could just ##vote Ann",
        "If she lies, **vote: Ann**",
        "what if we **vote: Ann**",
        "**vote: Ann** if she says she will claim",
        "vote: Ann if she lies",
        "vote: Ann, unless she claims",
        "vote: Ann tomorrow",
    ],
    "quoted": [
        "[14:02] Zoë: vote: Ann",
        "[2:02 PM] Stranger: I think so. **vote: Ann**",
        "25/12/2026, 14:02 - Zoë: vote: Ann",
        "Zoë (14:02): **vote: Ann**",
        "<Zoë> **vote: Ann**",
        "**Zoë:** vote: Ann",
        "Zoë — Today at 14:02\nvote: Ann\nwhy did she do that?",
        "Stranger — 12/25/2026 2:02 PM\nshe lied\n**vote: Ann**",
        "Zoë — Heute um 14:02 Uhr\n**vote: Ann**",
        "Zoë 2:02 PM\nvote: Ann",
        "Zoë, [25.12.2026 14:02]\nvote: Ann",
        "[2:02 PM]\nvote: Ann",
        "Zoë wrote:\n**vote: Ann**",
        "she went 'fine. vote: Ann'",
        '"a stray mark\n**vote: Ann**\nand" another',
        '"vote: Ann',
    ],
    "talk": [
        "don't **vote Ann**",
        "I won't ever **vote: Ann**",
        "I don't think I'll **vote: Ann**",
        "I refuse to **vote Ann**",
        "Zoë told me to **vote: Ann**",
        "Zoë said: **vote: Ann**",
        "Everyone, **vote Ann**",
        "let's **vote Ann**",
        "why **vote Ann**",
        "**vote: Ann** is what she typed",
        "**vote: Ann** or not",
        "I think vote: Ann",
        "I think **vote Ann",
        "I vote Ann because she lied",
        "Vote for Ann!",
    ],
}


@pytest.mark.parametrize(("doubt", "text"), [(doubt, text) for doubt, texts in NOT_CAST.items() for text in texts])
def test_a_marker_that_is_not_cast_is_asked_about(doubt, text):
    post = read_post(text, TABLE)
    assert (post.vote, post.uncast.doubt, post.uncast.candidates) == (None, doubt, (ANN,))


@pytest.mark.parametrize(
    ("text", "doubt"),
    [("Nobody **unvote**", "talk"), ("**unvote**?", "question"), ("I'll **unvote** later", "not-now")],
)
def test_so_is_an_unvote(text, doubt):
    assert read_post(text, TABLE) == Post(uncast=Unclear("", unvote=True, doubt=doubt))


@pytest.mark.parametrize(
    "text", ["vote:", "/vote", "**vote**", "[v][/v]", "vote: ||Ann||", "vote:\n> Ann", "**Vote:**\nI have no idea"]
)
def test_so_is_a_marker_with_no_name(text):
    post = read_post(text, TABLE)
    assert (post.vote, post.uncast.doubt) == (None, "no-name")


def test_the_question_offers_what_the_marker_named():
    assert read_post("**vote: no lynch**?", TABLE).uncast.nobody
    assert read_post("**vote: Rook**?", TABLE).uncast.dead == ROOK
    assert read_post("vote: count", roster_of("Countess")).uncast.candidates == (0,)
    assert read_post("**vote night**", roster_of("nightowl")).uncast.candidates == (0,)


@pytest.mark.parametrize(
    "text",
    [
        "I will vote Ann",
        "vote Ann?",
        "I vote early",
        "**vote early**",
        "**vote count**",
        "/vote history",
        "I called the **vote** scummy",
        "my vote: a mistake",
        "> **vote: Ann**",
        "`vote: Ann`",
    ],
)
def test_plain_talk_and_quotes_get_no_reply(text):
    assert read_post(text, TABLE) == Post()


@pytest.mark.parametrize(
    "word", ["v\u200bote", "vo\u00adte", "vote\ufe0f", "v\u043ete", "V\u039fTE", "ＶＯＴＥ", "𝐯𝐨𝐭𝐞"]
)
def test_a_word_that_looks_like_vote_is_read_as_it(word):
    assert read_post(f"**{word}: Zoë**", TABLE) == Post(exactly(ZOE))
    assert read_post(f"**un{word}**", TABLE).vote == Unvote()
    assert read_post(f"> **{word}: Zoë**", TABLE) == Post()


@pytest.mark.parametrize("text", [">vote: Zoë", ">**vote: Zoë**", ">>>so\nvote: Zoë"])
def test_a_quote_that_discord_does_not_show_as_one_is_asked_about(text):
    post = read_post(text, TABLE)
    assert (post.vote, post.uncast.doubt, post.uncast.candidates) == (None, "quoted", (ZOE,))


def test_an_accent_makes_another_word():
    assert read_post("**voté: Ann**", TABLE) == Post()


@pytest.mark.parametrize(
    "marks",
    [
        '""',
        "“”",
        "””",
        "„“",
        "„”",
        "”“",
        "«»",
        "»«",
        "»»",
        "‹›",
        "›‹",
        "‘’",
        "’’",
        "‚‘",
        "「」",
        "『』",
        "《》",
        "〝〞",
        "＂＂",
        (",,", "''"),
        (",,", '"'),
        (",,", "”"),
    ],
)
@pytest.mark.parametrize("form", ["{}vote: Ann{}", "so {}**vote: Ann**{} was her post"])
def test_quotation_marks_of_any_language_hide_a_vote(marks, form):
    assert read_post(form.format(*marks), TABLE) == Post()
    assert read_post(f"{form.format(*marks)}.\nvote: Zoë", TABLE) == Post(exactly(ZOE))


@pytest.mark.parametrize(
    "text",
    [
        "**vote: Ann**",
        "vote Ann",
        "vote <@100>",
        "/vote player: Ann",
        "[vote]Ann[/vote]",
        "**Vote:** Ann",
        "**unvote, vote: Ann**",
        "**unvote**\n**vote: Ann**",
        "She lied. **vote: Ann**. Why did you?",
        "Ann lied at 14:02.\n**vote: Ann**",
        "» one\n» two\n**vote: Ann**",
        "'tis time. **vote: Ann**",
    ],
)
def test_a_vote_that_is_a_sentence_of_its_own_takes_no_judgement(text):
    assert read_post(text, TABLE) == Post(exactly(ANN))


@pytest.mark.parametrize(
    "text",
    [
        "I vote Ann",
        "**Vote:**\nAnn",
        "**vote: Ann** just kidding",
        "vote: Ann, she lied",
        "vote: Ann for what she did yesterday",
        "**vote: Ann** why did you lie?",
        "**vote: Ann** If I die, read this",
        "**vote: Ann** if she is town she should claim",
        "I'll **vote: Ann**",
        "I will now **vote Ann**",
        "I'd like to **vote: Ann**",
        "I don't trust you **vote: Ann**",
        "Yesterday she lied so **vote Ann**",
        "as I was saying, **vote: Ann**",
        "joke or not **vote: Ann**",
        "**unvote (if I have a vote), vote: Ann**",
        "vote: Zoë\nvote: Ann",
        "Ann: you lied. **vote: Ann**",
        "Ann — Today at 14:02\nI am the cop\n\n**vote: Ann**",
    ],
)
def test_any_other_wording_does(text):
    assert read_post(text, TABLE) == Post(exactly(ANN), judged=True)


def test_no_lynch_is_judged_in_the_same_way():
    assert read_post("vote: no lynch", TABLE) == Post(Nobody())
    assert read_post("I vote no lynch", TABLE) == Post(Nobody(), judged=True)


def test_a_later_marker_that_is_not_cast_leaves_the_earlier_one_standing():
    question = Unclear("Zoë", (ZOE,), doubt="question")
    assert read_post("**vote: Ann**\nWhy did you **vote Zoë**?", TABLE) == Post(exactly(ANN), True, question)
    assert read_post("**unvote**\n**vote: Zoë**?", TABLE) == Post(Unvote(), uncast=question)
    assert read_post("**vote: Zoë**\nWhy did I **vote Zoë**?", TABLE).uncast is None
    assert read_post("**vote: Ann**\nNobody **unvote**", TABLE).judged


WORDS = ["I", "you", "will", "not", "if", "said", "the", "to", "so", "tomorrow", "Zoë", "or", "?", ",", ".", ":", "\n"]
PHRASES = st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(PHRASES, st.sampled_from(["**vote: Ann**", "**vote Ann**", "##vote Ann", "vote: Ann", "[v]Ann[/v]"]), PHRASES)
def test_no_words_round_an_explicit_marker_make_it_pass_in_silence(before, marker, after):
    post = read_post(f"{before} {marker} {after}", TABLE)
    assert post.vote or post.uncast


@pytest.mark.parametrize(
    "before",
    [
        "Hmm... ",
        "So be it… ",
        "Rook said: She lied. ",
        "The usual way, i.e. ",
        "If she lies again...\n",
        "[b]Well..[/b] ",
    ],
)
def test_dots_that_may_not_end_a_sentence_take_judgement(before):
    assert read_post(f"{before}**VOTE: Ann**", TABLE) == Post(exactly(ANN), judged=True)


def test_an_example_is_not_cast():
    assert read_post("You type it in bold, e.g. **VOTE: Ann**", TABLE).vote is None


@pytest.mark.parametrize(("text", "judged"), [("**vote early**", True), ("**vote: early**", False)])
def test_a_name_that_is_an_everyday_word_needs_a_colon_to_be_certain(text, judged):
    assert read_post(text, roster_of("Early", "Bo")) == Post(exactly(0), judged=judged)


def test_a_first_person_vote_for_a_player_called_count_is_asked_about():
    assert read_post("I vote Count", roster_of("Count", "Bo")).uncast == Unclear("Count", (0,), doubt="talk")


@pytest.mark.parametrize(
    "text",
    [
        "<Rook> I am sure. vote: Ann",
        "@Rook: vote: Ann",
        "Rook\n — \n14:02\nvote: Ann",
        "**vote: Ann**\N{GREEK QUESTION MARK}",
        "**vote: Ann**\N{ARMENIAN QUESTION MARK}",
    ],
    ids=["angled", "at", "time alone", "greek", "armenian"],
)
def test_rarer_pastes_and_questions_are_not_cast(text):
    assert read_post(text, roster_of("Ann", "Rook")).vote is None


@pytest.mark.parametrize(
    "text", ["vote: Ann\nActually no, unvote", "||don't|| **vote: Ann**"], ids=["unvote", "hidden"]
)
def test_what_may_take_a_vote_back_makes_it_a_judgement(text):
    assert read_post(text, TABLE) == Post(exactly(ANN), judged=True)


@pytest.mark.parametrize("before", ["Should I... ", "I would never… ", "Tomorrow I will... ", "Do not... "])
def test_dots_do_not_part_a_vote_from_the_words_that_wait_for_it(before):
    assert read_post(f"{before}**vote: Ann**", TABLE).vote is None


@pytest.mark.parametrize(("after", "judged"), [("... or should I?", True), ("… not", True), ("...", False)])
def test_words_after_dots_may_belong_to_the_vote(after, judged):
    assert read_post(f"**vote: Ann**{after}", TABLE) == Post(exactly(ANN), judged=judged)


def test_a_heading_with_a_spanish_time_starts_a_paste():
    assert read_post("Rook — ayer a las 2:02 p. m.\nvote: Ann", TABLE).vote is None


@pytest.mark.parametrize(
    ("lead", "is_cast"),
    [
        ("I would've", False),
        ("I refuse to", False),
        ("No reason to", False),
        ("Rook will", False),
        ("Time to", True),
        ("Ok will", True),
        ("Will", True),
    ],
)
def test_a_refusal_or_someone_elses_plan_is_no_vote(lead, is_cast):
    assert (read_post(f"{lead} **vote: Ann**", TABLE).vote == exactly(ANN)) == is_cast


@pytest.mark.parametrize("text", ["**vote: Ann!**?", "**vote: Ann**⸮", "vote: Ann﹖", "vote: Ann፧"])
def test_a_question_mark_of_any_kind_or_after_bold_makes_a_question(text):
    assert read_post(text, TABLE).vote is None


@pytest.mark.parametrize("before", ["Should I? ", 'Rook said "She lied. '])
def test_a_question_or_a_quotation_mark_earlier_on_the_line_takes_judgement(before):
    assert read_post(f"{before}**vote: Ann**", TABLE) == Post(exactly(ANN), judged=True)


@pytest.mark.parametrize(
    "text", ["- > vote: Ann", "-# > vote: Ann", "＞vote: Ann", "vote: Ann. ?", "**vote: Ann**. ??"]
)
def test_a_stray_quote_mark_or_question_mark_never_hammers_unasked(text):
    post = read_post(text, TABLE)
    assert post.vote is None or post.judged
