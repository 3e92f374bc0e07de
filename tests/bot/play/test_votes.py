import pytest

from bot.demo.server import NotAllowed
from tests.support.party import HOUR, Party, text_of

NAMES = ["Ann", "Annika", "BlueHeronKing", "Zoë", "the_lazy_fox", "Marlowe99", "Nolan", "Петя", "Rook"]


@pytest.fixture
async def party(server):
    return await Party.on_day_one(server, names=NAMES)


async def test_command_menu_and_unvote_each_get_a_public_receipt(party):
    ann, annika, heron, *_ = party.players
    await ann.slash(party.town, "vote", player="Annika")
    await annika.pick(await annika.press(party.phase_post, "Vote"), "Vote for", "Annika")
    await heron.press(await heron.slash(party.town, "vote"), "No Lynch")
    await ann.slash(party.town, "unvote")
    assert [post.text for post in party.posts()[-4:]] == [
        "🗳️ Ann votes Annika · 1 of 5",
        "🗳️ Annika votes Annika · 2 of 5",
        "🗳️ BlueHeronKing votes No Lynch · 1 of 5",
        "↩️ Ann unvotes.",
    ]
    assert "already voting" in (await annika.slash(party.town, "vote", player="Annika")).text
    assert "not voting" in (await ann.slash(party.town, "unvote")).text
    assert party.posts()[-1].text == "↩️ Ann unvotes."


async def test_the_count_shows_wagons_voters_the_forecast_and_the_deadline(party):
    await party.vote(party.players[:2], "Rook")
    await party.vote(party.players[2:5], "Nolan")
    count = await party.players[0].press(party.phase_post, "Vote count")
    assert count.text.splitlines()[1:8] == [
        "▰▰▰▱▱ Nolan (3): BlueHeronKing, Zoë, the_lazy_fox",
        "▰▰▱▱▱ Rook (2): Ann, Annika",
        "",
        "Not voting (4): Marlowe99, Nolan, Rook, Петя",
        "",
        "9 alive, so 5 votes end the day at once.",
        "If the day ended now: Nobody would be lynched: there is no majority.",
    ]
    assert f"<t:{party.column('deadline_at') // 1000}:f>" in count.text


async def test_it_takes_exactly_the_announced_number_to_hammer(party):
    assert "5 votes end the day at once" in party.phase_post.text
    await party.vote(party.players[:4], "No Lynch")
    assert party.phase == "day 1"
    await party.vote(party.players[4:5], "NL")
    assert party.phase == "night 1"
    assert len(party.living) == 9


async def test_autocomplete_offers_the_living(party):
    await party.confirmed("modkill", player=(gone := party.plain[0]).name)
    offered = await party.living[0].suggestions(party.town, "vote", "player")
    assert set(offered) == {*NAMES, "No Lynch"} - {gone.name}
    assert offered[-1] == "No Lynch"
    assert await party.living[0].suggestions(party.town, "iso", "player", "ZOE") == ["Zoë"]


@pytest.mark.parametrize(
    ("post", "target"),
    [
        ("That was a slip. **vote marlowe** and I am staying there.", "Marlowe99"),
        ("/vote петя", "Петя"),
        ("##vote BHK", "BlueHeronKing"),
        ("vote: no elim", "No Lynch"),
        ("> **VOTE: Ann**\nwhy?", None),
        ("I might vote Ann later", None),
    ],
)
async def test_typed_votes(party, post, target):
    await party.players[6].say(party.town, post)
    assert party.votes.get("Nolan") == target
    assert party.posts()[-1].text == (f"🗳️ Nolan votes {target} · 1 of 5" if target else post.replace("**", ""))


async def test_an_ambiguous_name_asks_and_the_old_vote_stands(party):
    ann, *_, nolan, _, rook = party.players
    await nolan.say(party.town, f"vote {rook.actor.mention}")
    await nolan.say(party.town, "**vote An**")
    question = party.posts()[-1]
    assert "could mean Ann or Annika" in question.text
    assert party.votes == {"Nolan": "Rook"}
    assert "someone else" in (await ann.press(question, "Vote Annika")).text
    await nolan.press(question, "Vote Annika")
    assert party.votes == {"Nolan": "Annika"}


async def test_a_vote_on_the_dead_never_slides_to_the_living(server):
    party = await Party.on_day_one(server, names=[f"Player{letter}" for letter in "ABCDEFGHI"])
    gone, voter, *_ = party.plain
    menu = await voter.press(party.phase_post, "Vote")
    await party.confirmed("modkill", player=gone.name)
    await voter.say(party.town, f"**vote {gone.name}**")
    assert f"{gone.name} is dead" in party.posts()[-1].text
    assert "Vote menu" in party.posts()[-1].buttons
    assert f"{gone.name} is dead" in (await voter.pick(menu, "Vote for", gone.name)).text
    assert party.votes == {}


@pytest.mark.parametrize(("typed", "asks"), [("marlwoe", True), ("marlowe99", False)])
async def test_a_hammer_on_a_guess_waits_for_a_button(party, typed, asks):
    await party.vote(party.players[:4], "marlowe")
    await party.players[4].say(party.town, f"**vote {typed}**")
    assert party.phase == ("day 1" if asks else "night 1")
    if asks:
        assert len(party.votes) == 4
        await party.players[4].press(party.post("I read that as Marlowe99"), "Hammer Marlowe99")
        assert party.phase == "night 1"


@pytest.mark.parametrize(
    "post", ["I vote Rook", "**Vote:**\nRook", "**vote: Rook** lol jk", "fine, I'll **vote: Rook**"]
)
async def test_a_hammer_whose_wording_took_judgement_waits_too(party, post):
    await party.vote(party.players[:3], "Rook")
    await party.players[3].say(party.town, post)
    assert party.posts()[-1].text == "🗳️ Zoë votes Rook · 4 of 5"
    await party.players[4].say(party.town, post)
    assert (party.phase, len(party.votes)) == ("day 1", 4)
    await party.players[4].press(party.post("I read that as Rook"), "Hammer Rook")
    assert party.phase == "night 1"


@pytest.mark.parametrize(
    ("post", "why"),
    [
        ("Why did you **vote Rook**?", "it reads as a question"),
        ("I will **vote Rook** tomorrow", "it reads as an “if”, or as meant for another time"),
        ("[14:02] Nolan: vote: Rook", "it reads as quoted or pasted"),
        ("don't **vote Rook**", "it reads as talk about voting"),
    ],
)
async def test_a_marker_that_is_not_cast_gets_a_reply_that_can_cast_it(party, post, why):
    ann = party.players[0]
    await ann.say(party.town, post)
    reply = party.posts()[-1]
    assert reply.text == f"❓ I did not count a vote for Rook: {why}. To cast it now, press below."
    assert party.votes == {}
    await ann.press(reply, "Vote Rook")
    assert party.votes == {"Ann": "Rook"}


async def test_a_question_cannot_hammer_and_its_button_says_that_it_would(party):
    await party.vote(party.players[:4], "Rook")
    await party.players[4].say(party.town, "Should I **vote Rook**?")
    assert party.phase == "day 1"
    await party.players[4].press(party.posts()[-1], "Hammer Rook")
    assert party.phase == "night 1"


async def test_an_unvote_that_is_not_cast_gets_a_button(party):
    ann = party.players[0]
    await party.vote([ann], "Rook")
    await ann.say(party.town, "Nobody **unvote**")
    assert party.votes == {"Ann": "Rook"}
    await ann.press(party.post("I did not count that unvote"), "Unvote")
    assert party.votes == {}


async def test_a_marker_with_no_name_gets_the_menu(party):
    ann = party.players[0]
    await ann.say(party.town, "**Vote:**")
    await ann.pick(await ann.press(party.post("Vote for whom?"), "Vote menu"), "Vote for", "Rook")
    assert party.votes == {"Ann": "Rook"}


async def test_one_post_can_get_a_receipt_and_a_question(party):
    ann = party.players[0]
    await party.vote([ann], "Rook")
    await ann.say(party.town, "**unvote**\n**vote: Nolan**?")
    assert party.votes == {}
    assert "Ann unvotes" in text_of(party.posts())
    await ann.press(party.post("I did not count a vote for Nolan"), "Vote Nolan")
    assert party.votes == {"Ann": "Nolan"}


@pytest.mark.parametrize("target", ["Skipper", "No Lynch"])
async def test_a_word_that_is_both_a_player_and_no_lynch_offers_both(server, target):
    party = await Party.on_day_one(server, names=[*NAMES[:-1], "Skipper"])
    ann, annika, *_ = party.players
    await ann.say(party.town, "**vote: skip**")
    questions = {ann.name: party.posts()[-1], annika.name: await annika.slash(party.town, "vote", player="skip")}
    assert party.votes == {}
    for voter in (ann, annika):
        assert '"skip" could mean Skipper or No Lynch' in questions[voter.name].text
        await voter.press(questions[voter.name], f"Vote {target}")
    assert party.votes == {"Ann": target, "Annika": target}


async def test_an_old_menu_or_question_is_refused_on_a_later_day(party):
    ann = party.players[0]
    menu = await ann.press(party.phase_post, "Vote")
    await ann.say(party.town, "**vote An**")
    question = party.posts()[-1]
    await party.wait_out()
    await party.wait_out()
    assert "earlier phase" in (await ann.pick(menu, "Vote for", "Rook")).text
    assert "earlier phase" in (await ann.press(question, "Vote Annika")).text
    assert party.votes == {}


async def test_who_may_vote_and_where(party):
    ann, onlooker = party.players[0], party.server.add_member("Onlooker")
    assert "not playing" in (await onlooker.press(party.phase_post, "Vote")).text
    assert "not playing" in (await party.host.slash(party.town, "vote", player="Ann")).text
    assert "Votes are cast in" in (await ann.slash(None, "vote", player="Rook")).text
    assert "Votes are cast in" in (await ann.slash(party.server.lobby, "vote", player="Rook")).text
    assert "cannot match" in (await ann.slash(party.town, "vote", player="sandwich")).text
    day_post = party.phase_post
    await party.wait_out()
    assert "only during the day" in (await ann.press(day_post, "Vote")).text
    assert "only during the day" in (await ann.slash(None, "votes")).text
    with pytest.raises(NotAllowed):
        await ann.say(party.town, "vote Rook")


async def test_a_vote_counts_up_to_the_deadline_and_not_after(party):
    ann, annika, *_ = party.players
    await party.server.wait(party.seconds_left - 0.001)
    await party.vote([ann], "Rook")
    await party.server.wait(1)
    assert party.phase == "day 1"
    assert "after Day 1's deadline" in (await annika.slash(party.town, "vote", player="Rook")).text
    assert party.votes == {"Ann": "Rook"}


async def test_counts_are_posted_when_votes_change_and_the_latest_is_pinned(party):
    def counts():
        return [post.pinned for post in party.posts() if "vote count" in post.title]

    await party.server.wait(7 * HOUR)
    assert counts() == []
    await party.vote(party.players[:2], "Rook")
    await party.server.wait(6 * HOUR)
    assert counts() == [True]
    await party.server.wait(party.seconds_left - HOUR)
    assert counts() == [False, True]
    assert "Day 1 ends <t:" in party.posts()[-1].text
    assert party.posts()[-1].pings == []


async def test_a_rename_breaks_nothing_and_the_new_name_works(party):
    ann, annika, *_, rook = party.players
    for member, nick in ((rook, "Gandalf"), (ann, "Nolan")):
        party.server.backend.edit_member(party.server.guild.id, member.id, {"nick": nick})
        await member.say(party.town, "hello")
    assert "Rook now appears as Gandalf" in text_of(party.posts())
    await annika.say(party.town, "vote gandalf")
    await rook.say(party.town, "vote nolan")
    assert party.votes == {"Annika": "Rook", "Rook": "Nolan"}


async def test_without_the_content_intent_commands_and_dms_play_the_game(open_server):
    server = await open_server(reads_messages=False)
    party = await Party.on_day_one(server, "corruption", settings={"edits": "disqualify"})
    assert "Typed votes are off" in party.post("begins").text
    assert "these are off" in (await party.tool("check")).text
    ada = party.players[0]
    await ada.actor.edit(await ada.say(party.town, "**vote Bruno**"), "changed")
    assert (party.votes, party.state["suspended"]) == ({}, [])
    assert "Ada: 1 today" in (await ada.slash(party.town, "activity")).text
    await party.lynch(party.mafia[0])
    victim = party.plain[0]
    await party.mafia[0].say(None, victim.name)
    await party.wait_out()
    assert victim not in party.living
    await party.lynch(party.mafia[0])
    assert "Town wins" in party.post("🏁").text


async def test_a_character_that_a_database_might_refuse_costs_no_vote(server):
    party = await Party.on_day_one(server)
    await party.players[0].say(party.town, "odd\0text **vote: Bruno**")
    assert party.votes == {"Ada": "Bruno"}
