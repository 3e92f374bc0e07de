"""Ways to cheat, and untrue things that the bot can be made to say."""

import pytest
from discord import Permissions

from bot.demo.script import NAMES
from tests.support.party import HOUR, Party, ban, come_back, text_of, unhosted


async def leave_and_stay(party, player):
    question = await player.slash(party.server.lobby, "leave")
    if "Give up my seat" in question.buttons:
        await player.press(question, "Give up my seat")
    await player.slash(party.server.lobby, "join")


async def leave_the_server(server, member):
    server.guild.remove_member(member.actor)
    await server.env.settle()


async def rename_and_post(party, player, nick):
    """Returns what the bot says to that."""
    party.server.backend.edit_member(party.server.guild.id, player.id, {"nick": nick})
    posts = len(party.posts())
    await player.say(party.town, "hello")
    return text_of(party.posts()[posts + 1 :])


async def ask_to_end_the_day(server):
    """One short of a majority agrees, while a Goon leads the count."""
    party = await unhosted(server, settings={"day-rule": "plurality"})
    goon, victim = party.mafia[0], party.plain[0]
    town = [player for player in party.living if player not in (*party.mafia, victim)][:4]
    await party.vote(town[:1], goon)
    await town[0].slash(party.town, "host advance")
    for player in town[1:]:
        await player.press(party.post("A request"), "Agree")
    assert "Agreed (4 of 5)" in party.post("A request").text
    return party, victim, party.post("A request")


async def test_agreement_to_end_the_day_on_one_lynch_cannot_be_spent_on_another(server):
    party, victim, request = await ask_to_end_the_day(server)
    await server.wait(10 * HOUR)
    await party.vote(party.mafia, victim)
    if "Agree" in party.post("A request").buttons:
        await party.mafia[0].press(request, "Agree")
    assert victim in party.living


async def test_a_request_does_not_end_the_day_while_nobody_can_vote(server):
    party, _, request = await ask_to_end_the_day(server)
    await party.tool("pause")
    await party.carry("pause the game")
    assert party.column("paused_at")
    if "Agree" in party.post("end Day 1 now").buttons:
        await party.mafia[0].press(request, "Agree")
    assert party.phase == "day 1"


@pytest.mark.parametrize("by", ["a host", "a majority"])
@pytest.mark.parametrize("how", ["commands", "leaving the server"])
async def test_a_player_cannot_cancel_the_offer_of_their_own_seat(server, by, how):
    party = await (Party.on_day_one(server) if by == "a host" else unhosted(server))
    ada, newcomer = party.players[0], server.add_member("Newcomer")
    await party.tool("replace", player="Ada", newcomer=newcomer)
    if by == "a majority":
        await party.carry()
    if how == "commands":
        await leave_and_stay(party, ada)
    else:
        await leave_the_server(server, ada)
        await come_back(server, ada)
    assert "The seat is yours" in (await newcomer.press(newcomer.reads()[0], "Accept")).text


@pytest.mark.parametrize("gagged_by", ["night", "pause", "an edit"])
async def test_giving_up_a_seat_and_keeping_it_is_no_way_to_signal(server, gagged_by):
    party = await Party.on_day_one(server, settings={"edits": "disqualify"})
    ada = party.players[0]
    if gagged_by == "night":
        await party.wait_out()
    elif gagged_by == "pause":
        await party.tool("pause")
    else:
        await ada.actor.edit(await ada.say(party.town, "typo"), "fixed")
    posts = len(party.posts())
    for _ in range(3):
        await leave_and_stay(party, ada)
        await server.wait(30)
    assert text_of(party.posts()[posts:]).count("Ada") <= 1


async def test_the_dead_cannot_make_the_bot_point_town_at_one_of_their_posts(server):
    party = await unhosted(server)
    dead = party.plain[0]
    post = await dead.say(party.town, "Bruno is town")
    await party.lynch(dead)
    await party.wait_out()
    posts = len(party.posts())
    await dead.actor.delete(post)
    assert text_of(party.posts()[posts - 1 :]) == ""


@pytest.mark.parametrize(
    "text",
    [
        "If she lies again:\nvote: Iris",
        "Tomorrow:\n**vote: Iris**",
        "Do NOT type this:\n**vote: Iris**",
        "Bruno said this:\n**vote: Iris**",
        "I don't want to\nvote Iris",
        "vote: Iris\nif she lies",
        "My options:\n- vote Iris\n- wait",
    ],
)
async def test_a_vote_whose_sentence_runs_over_a_line_break_does_not_hammer(server, text):
    party = await Party.on_day_one(server)
    await party.vote(party.players[:4], "Iris")
    await party.players[4].say(party.town, text)
    assert party.phase == "day 1"


@pytest.mark.parametrize("name", ["Count", "Her", "Status"])
async def test_no_name_makes_a_bold_vote_on_it_vanish_in_silence(server, name):
    party = await Party.on_day_one(server, names=[name, *NAMES[1:]])
    seat = party.post("Before the draw").text.split("0. ")[1].split(",")[0]
    posts = len(party.posts())
    await party.players[1].say(party.town, f"**vote {seat}**")
    assert party.posts()[posts + 1 :]


async def test_accepting_a_seat_does_not_hammer_with_the_last_holders_suspended_vote(server):
    party = await Party.on_day_one(server, settings={"edits": "disqualify"})
    ada, friend = party.players[0], server.add_member("Friend")
    await ada.actor.edit(await ada.say(party.town, "vote: Iris"), "unvote")
    await party.vote(party.players[1:5], "Iris")
    await friend.press(party.posts()[0], "Join")
    await ada.press(await ada.slash(None, "leave"), "Give up my seat")
    await friend.press(friend.reads()[-1], "Accept")
    assert party.post("Friend replaces Ada")
    assert party.phase == "day 1"


@pytest.mark.parametrize("nick", ["Bruno", "Last Gasp"])
async def test_town_is_told_who_is_posting_under_the_name_of_another(server, nick):
    party = await Party.on_day_one(server)
    ada = party.players[0]
    said = await rename_and_post(party, ada, nick)
    assert "Ada" in said
    assert f"now appears as {ada.actor.user.name}" not in said


async def test_a_player_who_comes_to_see_every_channel_in_a_game_on_trust_is_announced(server):
    party = await unhosted(server, settings={"secrets": "channels"})
    posts = len(party.posts())
    role = server.guild.create_role("Staff", permissions=Permissions(administrator=True))
    server.backend.add_member_role(server.guild.id, party.host.id, role.id)
    await server.env.settle()
    assert party.host.can(party.den, "view_channel")
    assert party.host.name in text_of(party.posts()[posts:])


async def test_a_host_who_is_away_from_the_server_can_be_removed(server):
    party, rogue = await Party.on_day_one(server), server.add_member("Rogue")
    await party.tool("cohost", user=rogue)
    await leave_the_server(server, rogue)
    reply = await party.tool("cohost", user=rogue.actor.user, remove=True)
    await come_back(server, rogue)
    assert "Mafia Goon" not in (await rogue.slash(server.lobby, "host status")).text, reply.text


async def test_the_agreement_of_someone_who_is_banned_does_not_count(server):
    party = await unhosted(server)
    ada, *others = party.players
    await party.tool("extend", length="1h")
    deadline = party.column("deadline_at")
    await ada.press(party.post("A request"), "Agree")
    await ban(server, ada)
    for player in others[:3]:
        await player.press(party.post("A request"), "Agree")
    assert party.column("deadline_at") == deadline


@pytest.mark.parametrize("hosted", [True, False])
async def test_a_newcomer_is_not_blamed_for_a_post_that_the_last_holder_deletes(server, hosted):
    party = await (Party.on_day_one(server) if hosted else unhosted(server))
    ada, late = party.players[0], server.add_member("Late")
    post = await ada.say(party.town, "I am the Doctor")
    await late.press(party.posts()[0], "Join")
    await ada.press(await ada.slash(party.town, "leave"), "Give up my seat")
    await late.press(late.reads()[-1], "Accept")
    await ada.actor.delete(post)
    assert "A post by Late" not in text_of(party.posts()) + party.log_text()


async def test_chat_that_reaches_nobody_is_not_said_to_be_passed_on(server):
    party = await Party.on_night_one(server, settings={"secrets": "dm"})
    gone, mate = party.mafia
    await ban(server, gone)
    await mate.say(None, party.plain[0].name)
    assert "Passed on to your team" not in mate.reads()[-1].text


async def test_with_no_host_town_is_told_of_a_post_that_was_written_and_edited_in_an_outage(server):
    party = await unhosted(server, settings={"edits": "disqualify"})
    ada, posts = party.players[0], len(party.posts())
    async with server.outage():
        await ada.actor.edit(await ada.say(party.town, "I am a Goon"), "I am the Doctor")
    await server.wait(5)
    assert "edited" in text_of(party.posts()[posts:])
