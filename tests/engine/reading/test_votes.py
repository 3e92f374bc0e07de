import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.reading.roster import Found, Nobody, Unclear, Unvote
from engine.reading.voting.votes import match_vote, read_post, read_vote
from tests.engine.reading.cast import ANN, ANNIKA, HERON, MARLOWE, ROOK, TABLE, ZOE, exactly, guessed, roster_of


@pytest.mark.parametrize(
    "text",
    [
        "**VOTE: Ann**",
        "vote: ann",
        "vote:Ann",
        "Vote Ann",
        "vote Ann.",
        "vote for Ann",
        "vote - Ann",
        "vote **Ann**",
        "**Vote:** Ann",
        "**Vote**: Ann",
        "**Vote** Ann",
        "__**vote: Ann**__",
        "*vote: Ann*",
        "# VOTE: Ann",
        "vote：Ann",
        "##vote Ann",
        "enough of this ##vote Ann",
        "!vote Ann",
        "/vote Ann",
        "/vote player:Ann",
        "/vote player: <@100>",
        "[vote]Ann[/vote] she lied",
        "[v]Ann[/v]",
        "[b]vote Ann[/b] at last",
        "vote <@100>",
        "**vote: <@!100>**",
        "vote @Ann",
        'vote: "Ann"',
        "vote: `Ann`",
        "**Vote to lynch Ann**",
        "**VOTE: vote Ann**",
        "revote: Ann",
        "That was a slip. **vote Ann** and I am staying there.",
        "That was a slip. vote: Ann",
        "ok then vote: Ann",
        "I have seen enough VOTE: Ann",
        "why not **vote Ann**",
        "like I said, **vote: Ann**",
        "with that said **vote: Ann**",
        "**Random vote: Ann**",
        "**I vote Ann**",
        "**vote: Ann because Zoë is town**",
        "vote: Ann, Zoë is town",
        "vote: Ann (L-1)",
        "vote: Ann 😈",
        "vote: Ann <:knife:123456>",
        "**Vote: Ann for that awful vote**",
        "**vote Ann** **vote count please**",
        "unvote, vote Ann",
        "unvote vote Ann",
        "unvote Zoë and vote Ann",
        "**unvote, vote: Ann**",
        "**vote Zoë**\nno, wait\n**vote Ann**",
        "~~vote: Zoë~~ vote: Ann",
        "vote: Ann ~~Zoë~~",
        "> vote: Zoë\nvote: Ann",
        "vote: Ann\n>>> vote: Zoë\nvote: Zoë",
        "vote: Ann\nI might vote Zoë later",
        'she is 5\'2" and **vote: Ann** is "fine"',
        "a stray ` or ~~ or || hides nothing. **vote: Ann**",
        ">_> **vote: Ann**",
        "I vote Ann",
        "ok, I vote for Ann.",
        "**Vote:**\nAnn",
        "**Vote:**\r\n\r\n**Ann**",
        "**unvote, vote:\nAnn**",
        "##vote\n<@100> because she lied",
        "[vote]\nAnn\n[/vote]",
        '**Vote:** "Ann"',
        "vote: »Ann«",
        "first line\r\nvote Ann\r\nlast line",
        "**Listen.\nvote: Ann\nThat is all.**",
    ],
)
def test_forms_of_a_vote(text):
    reading = read_vote(text, TABLE)
    assert isinstance(reading, Found)
    assert reading.seat == ANN


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("vote: quill", exactly(MARLOWE)),
        ("vote: Ann, obviously", exactly(ANN)),
        ("##vote BHK", guessed(HERON)),
        ("vote heron", guessed(HERON)),
        ("vote: Ann she lied", guessed(ANN)),
        ("vote: marlow for lying", guessed(MARLOWE)),
    ],
)
def test_a_guess_is_flagged(text, reading):
    assert read_vote(text, TABLE) == reading


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello",
        "vote",
        "**vote**",
        "vote:",
        "devote: Ann",
        "voted: Ann",
        "votes: Ann",
        "https://x.test/vote:Ann",
        "> **VOTE: Ann**\nwhy?",
        ">vote: Ann",
        ">>> look\nvote: Ann",
        "~~**vote Ann**~~",
        "~~a\nvote: Ann\nb~~",
        "vote: ~~Ann~~",
        "||vote: Ann||",
        "vote: ||Ann||",
        "type `vote: Ann` to vote",
        "``vote: Ann``",
        "```\nvote: Ann\n```",
        "[quote=Zoë]**vote: Ann**[/quote]",
        '"vote: Ann"',
        "so “**vote Ann**” was a joke",
        "'**vote Ann**' is all she wrote",
        "「vote: Ann」",
        "Zoë said: **vote: Ann**",
        "just type /vote Ann",
        "Vote Ann with me, everyone, or I will vote Zoë",
        "I will vote Ann",
        "I will ~~not~~ vote Ann",
        "just use ##vote Ann",
        "vote Ann tomorrow",
        "vote Ann?",
        "vote: Ann?",
        "vote BlueHeronKing later",
        "vote Ann or Zoë",
        "vote **Ann** with me",
        "don't **vote Ann**",
        "**I will not vote Ann**",
        "you should **vote Ann**",
        "**If you are town, vote Ann**",
        "**Intent to vote: Ann**",
        "**fake vote: Ann**",
        "**pre-vote: Ann**",
        "her vote: Ann",
        "Zoë's VOTE: Ann",
        "Day 1 vote: Ann",
        "**Reason for my vote: Ann lied**",
        "**vote count please**",
        "**Vote Count 1.2**",
        "/vote history",
        "vote now",
        "vote her",
        "vote me",
        "**vote early and often**",
        "vote sandwich",
        "I will unvote, vote Ann, and sleep",
        "please unvote",
        "unvote?",
        "unvote if you doubt it",
        "unvote, she is at L-1",
        "**you all need to unvote**",
        "> **unvote**",
    ],
)
def test_what_is_not_a_vote(text):
    assert read_vote(text, TABLE) is None


@pytest.mark.parametrize(
    "text",
    [
        "unvote",
        "Unvote.",
        "**unvote**",
        "**Unvote: Ann**",
        "unvote Ann",
        "unvote for now",
        "##unvote",
        "/unvote",
        "[unvote][/unvote]",
        "un-vote",
        "[uv][/uv]",
        "[uv]Ann[/uv]",
        "[v]unvote[/v]",
        "##uv",
        "I unvote",
        "**Unvote** if I am voting",
        "vote: unvote",
        "hm, **unvote** while I reread",
        "**vote Ann**\n**unvote**",
    ],
)
def test_forms_of_an_unvote(text):
    assert read_vote(text, TABLE) == Unvote()


@pytest.mark.parametrize(
    "name", ["No Lynch", "no-lynch", "NL", "no elim", "No Elimination", "nobody", "no one", "skip"]
)
def test_names_for_no_lynch(name):
    assert (
        match_vote(name, TABLE) == read_vote(f"**vote: {name}**", TABLE) == read_vote(f"vote {name}", TABLE) == Nobody()
    )


def test_a_misspelt_no_lynch_is_a_guess():
    assert match_vote("no lycnh", TABLE) == Nobody(guessed=True)


@pytest.mark.parametrize(
    "text",
    [
        "**vote: sandwich**",
        "**vote me**",
        "vote: not Ann",
        "vote: Ann is at L-1",
        "vote: Ann Zoë",
        "vote: Ann's partner",
        "vote: <@999>",
        "unvote, vote sandwich",
        "**vote Ann**\n**vote: sandwich**",
        "vote: Ann, or maybe Zoë",
    ],
)
def test_a_marked_vote_without_one_clear_target_is_a_question(text):
    assert isinstance(read_vote(text, TABLE), Unclear)


@pytest.mark.parametrize(
    ("text", "seats"), [("vote An", (ANN, ANNIKA)), ("vote: Ann or Zoë", (ANN, ZOE)), ("**vote Zoë/Ann**", (ZOE, ANN))]
)
def test_two_targets_are_both_offered(text, seats):
    reading = read_vote(text, TABLE)
    assert (reading.ambiguous, reading.candidates) == (True, seats)


@pytest.mark.parametrize("text", ["vote Rook", "**vote Rook**", "vote: Rook, he lied", "vote: Rook he lied"])
def test_a_vote_on_the_dead_says_so(text):
    assert read_vote(text, TABLE).dead == ROOK


@pytest.mark.parametrize("name", ["**_a_**", "a||b||c", "~~x~~", "`code`", '"Q"', "Vote Bot", "Dr. No", "Who?", "> me"])
@pytest.mark.parametrize("form", ["vote: {}", "**vote: {}** at last", "vote {}", "##vote {}, at last"])
def test_markup_in_a_name_is_part_of_the_name(name, form):
    assert read_vote(form.format(name), roster_of("Ann", name)) == exactly(1)


def test_a_player_called_count_needs_a_colon():
    roster = roster_of("Count", "Countess")
    assert read_vote("**vote count**", roster) is None
    assert read_vote("vote: count", roster) == exactly(0)


def test_a_vote_is_found_at_the_end_of_a_very_long_message():
    assert read_vote("“ vote it ** [s] " * 3000 + "\nvote: Ann", TABLE) == exactly(ANN)


PIECES = [
    "vote",
    "unvote",
    "##",
    ":",
    " ",
    "\n",
    "**",
    "~~",
    "||",
    "`",
    '"',
    "> ",
    "Ann",
    "Rook",
    "An",
    "<@101>",
    ",",
    "龙",
]
MESSAGES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(MESSAGES)
def test_any_message_names_only_the_living(text):
    post = read_post(text, TABLE)
    reading = post.vote or post.uncast
    if isinstance(reading, Found):
        assert reading.seat in TABLE.alive
    if isinstance(reading, Unclear):
        assert len(reading.candidates) <= 5
        assert TABLE.alive.issuperset(reading.candidates)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(MESSAGES)
def test_nothing_quoted_is_a_vote(text):
    assert read_vote(f">>> {text}", TABLE) is None
    assert read_vote("\n".join(f"> {line}" for line in text.split("\n")), TABLE) is None
