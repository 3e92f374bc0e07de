"""What a host can change at any time, as the players and the host meet it."""

from bot.service.records.record import verify
from tests.support.closed import HostedParty, last_dm
from tests.support.party import text_of


async def test_a_kill_and_its_undoing_lose_no_later_vote(server):
    party = await HostedParty.dealt(server, "Mafia Goon", "Town Cop")
    preview = await party.preview(party.bruno, "Kill")
    assert ("Bruno has died. They were Town Cop." in preview.text, len(party.living)) == (True, 6)
    await party.confirm(preview)
    assert not party.bruno.can(party.town, "send_messages")
    await party.vote([party.chloe], party.dev)
    await server.restart()
    await party.take_back("Kill Bruno")
    assert "Alive again, and free to talk and vote: Bruno" in party.posts()[-1].text
    assert (party.bruno.can(party.town, "send_messages"), party.votes) == (True, {"Chloe": "Dev"})
    assert "Dead" not in (await party.dev.slash(party.town, "status")).text


async def test_a_kill_at_night_waits_for_dawn(server):
    party = await HostedParty.dealt(server, "Mafia Goon", settings={"review": "off"})
    await party.confirmed("advance")
    posts = len(party.posts())
    await party.change(party.bruno, "Kill")
    assert (len(party.posts()), len(party.living)) == (posts, 5)
    await party.confirmed("advance")
    assert "Bruno died." in party.post("Night 1 is over").text


async def test_the_revived_leave_the_graveyard_and_act_that_night(server):
    party = await HostedParty.dealt(server, "Mafia Goon", "1-shot Cop")
    await party.lynch(party.bruno)
    await party.bruno.press(await party.bruno.slash(None, "spectate"), "Spoil me")
    preview = await party.preview(party.bruno, "Revive")
    assert "could see secrets while dead" in preview.text
    await party.confirm(preview)
    assert not party.bruno.can(party.graveyard, "view_channel")
    await party.bruno.pick(party.bruno.reads()[-1], "Investigate", "Ada")
    await party.to_dawn()
    assert "Guilty" in last_dm(party.bruno)


async def test_a_new_role_need_not_be_on_a_closed_list(server):
    party = await HostedParty.dealt(server, "Mafia Goon", "Town Cop")
    await party.confirmed("advance")
    await party.order(party.bruno, party.ada)
    assert "'wizard' is no role" in (await party.preview(party.bruno, "Type a role", typing="wizard")).text
    preview = await party.preview(party.bruno, "Type a role", typing="one shot doc")
    assert "It drops the standing order of Bruno" in preview.text
    await party.confirm(preview)
    assert "Your role is Town 1-shot Doctor" in text_of(party.bruno.reads()[-2:])
    assert all(dm.silent for dm in party.bruno.reads()[-2:])
    await server.restart()
    await party.order(party.bruno, party.dev)
    await party.order(party.ada, party.dev, "kill")
    await party.to_dawn()
    assert "Nobody died" in party.post("Night 1 is over").text
    await party.change(party.bruno, "Shots", "Give one")
    assert "1 shot" in last_dm(party.bruno)
    await party.lynch(party.ada)
    await server.wait(5)
    changes = verify((await party.closing_files())[2].decode()).hosts_changes
    assert changes[1].endswith("(Night 1): new-role Bruno (Town 1-shot Doctor)")


async def test_a_side_brings_its_team_and_takes_it_away_again(server):
    party = await HostedParty.dealt(server, "Mafia Goon", "Town Cop", townies=5)
    preview = await party.preview(party.bruno, "Side", "Mafia")
    assert ("give and carry its kill" in preview.text, "Town is told nothing" in preview.text) == (True, True)
    await party.confirm(preview)
    assert ("Your side is now Mafia" in last_dm(party.bruno), party.bruno.can(party.den, "view_channel")) == (
        True,
        True,
    )
    assert "no hostile player" not in last_dm(party.bruno)
    await party.take_back()
    assert (party.state["sides"]["1"], party.bruno.can(party.den, "view_channel")) == ("town", False)
    assert "opened" not in party.log_text()


async def test_a_new_chat_goes_by_dm_and_outlasts_its_members_in_the_report(server):
    party = await HostedParty.dealt(server, "Mafia Goon")
    await party.change(party.bruno, "Chats", "empty chat")
    await party.change(party.chloe, "Chats", "Add to: Neighborhood")
    await party.confirmed("advance")
    await party.bruno.say(None, "hello over the fence")
    assert "hello over the fence" in last_dm(party.chloe)
    for player in (party.chloe, party.bruno):
        await party.change(player, "Chats", "Take out")
    await party.bruno.say(None, "anyone there at all?")
    assert "anyone there" not in text_of(party.chloe.reads())
    assert b"over the fence" in await (await party.tool("report")).handle.attachments[0].read()


async def test_a_private_word_stays_with_the_seat_and_can_be_taken_back(server):
    party = await HostedParty.dealt(server, "Mafia Goon")
    await party.change(party.bruno, "Tell in private", typing="You *find* a key.")
    assert "From the host: You *find* a key." in last_dm(party.bruno)
    await party.take_back()
    await party.replace(party.bruno, newcomer := server.add_member("Zed"))
    assert "The host takes this back: You *find* a key." in last_dm(newcomer)


async def test_a_change_that_would_now_do_more_is_previewed_again(server):
    party = await HostedParty.dealt(server, "Mafia Goon", townies=3)
    preview = await party.preview(party.bruno, "Kill")
    await party.confirmed("modkill", player="Chloe")
    again = await party.host.press(preview, "Make the change")
    assert ("moved on since that preview" in again.text, "This ends the game" in again.text) == (True, True)
    assert party.bruno in party.living
    await party.confirm(again)
    assert "Mafia wins" in text_of(party.posts())


async def test_an_open_game_of_spelt_out_roles_takes_changes_too(server):
    party = await HostedParty.on_day_one(server, "two-uc")
    first, second = party.plain[:2]
    assert "only one of its roles" in (await party.preview(first, "Type a role", typing="Jester")).text
    await party.change(first, "Role", "Medic")
    await party.change(second, "Side", "Mafia")
    assert ("Your role is Medic" in last_dm(first), "Your side is now Mafia" in last_dm(second)) == (True, True)
    assert "now on the side of Mafia" in (await party.tool("status")).text


async def test_words_outlast_the_phase_in_which_they_were_previewed(server):
    party = await HostedParty.dealt(server, "Mafia Goon")
    preview = await party.preview(party.bruno, "Tell in private", typing="You find a key.")
    await party.confirmed("advance")
    await party.confirm(await party.host.press(preview, "Make the change"))
    assert "You find a key." in last_dm(party.bruno)
