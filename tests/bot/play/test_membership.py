"""Only members of a game's server act in it, or are reached by it."""

import pytest

from tests.support.party import DAY, HOUR, Party, ban, come_back, text_of


@pytest.mark.parametrize("how", ["heard", "in an outage", "without the members intent"])
async def test_someone_who_is_banned_has_no_tools_votes_or_orders(open_server, how):
    server = await open_server(sees_members=how != "without the members intent")
    party = await Party.on_night_one(server)
    doctor, goon = party.holder("doctor"), party.mafia[0]
    panel, sequence = doctor.reads()[-1], party.column("sequence")
    if how == "in an outage":
        for member in (party.host, doctor, goon):
            server.env.create_guild("Elsewhere", owner=server.env.create_user("landlord")).add_member(member.actor.user)
        async with server.outage():
            for member in (party.host, doctor, goon):
                server.backend.apply_ban(server.guild.id, member.id, None)
    else:
        for member in (party.host, doctor, goon):
            await ban(server, member)
    await doctor.say(None, "Ada")
    answers = [
        await party.host.slash(None, "host status"),
        await party.host.slash(None, "host announce", text="still here"),
        await doctor.press(panel, "No Action"),
        await goon.slash(None, "kill", player=party.plain[0].name),
        await goon.slash(None, "role"),
        doctor.reads()[-1],
    ]
    assert [answer.text for answer in answers if "not a member" not in answer.text] == []
    assert party.column("sequence") == sequence
    assert "still here" not in text_of(party.posts())


async def test_someone_who_has_left_gets_no_results_and_no_team_chat(server):
    party = await Party.on_night_one(server, settings={"secrets": "dm"})
    tracker, (gone, mate) = party.holder("corrupted-tracker"), party.mafia
    await tracker.say(None, mate.name)
    for member in (tracker, gone):
        await ban(server, member)
    dms = [len(member.reads()) for member in (tracker, gone)]
    await mate.say(None, "are you there?")
    await party.wait_out()
    assert [len(member.reads()) for member in (tracker, gone)] == dms


@pytest.mark.parametrize("started", [False, True])
async def test_a_host_cannot_make_the_bot_enrol_or_dm_an_outsider(server, started):
    party, victim = await Party.create(server), server.add_member("Victim")
    await party.join(*(server.add_member(f"Guest {letter}") for letter in "ABCDEFGHI"))
    if started:
        await party.tool("start")
    await ban(server, victim)
    assert "not in this server" in (await party.tool("replace", player="Guest A", newcomer=victim.actor.user)).text
    assert "not in this server" in (await party.tool("cohost", user=victim.actor.user)).text
    assert (victim.reads(), "Victim" in text_of(party.posts())) == ([], False)


async def test_a_newcomer_learns_nothing_until_they_accept(server):
    party, newcomer = await Party.on_day_one(server), server.add_member("Newcomer")
    goon = party.mafia[0]
    await party.tool("replace", player=goon.name, newcomer=newcomer)
    (offer,) = newcomer.reads()
    assert (offer.buttons, "Goon" in offer.text) == (["Accept", "Decline"], False)
    assert [member.can(party.den, "view_channel") for member in (goon, newcomer)] == [True, False]
    await newcomer.press(offer, "Decline")
    assert party.host.id in party.host.reads(party.log)[-1].pings
    assert "no longer on offer" in (await newcomer.press(offer, "Accept")).text


@pytest.mark.parametrize("why", ["it lapsed", "it went to another", "they left"])
async def test_an_offer_that_no_longer_stands_gives_no_seat(server, why):
    party, newcomer = await Party.on_day_one(server, pace="14d/14d"), server.add_member("Newcomer")
    await party.tool("settings", setting="day", value="1d")
    await party.tool("replace", player="Ada", newcomer=newcomer)
    if why == "it lapsed":
        await server.wait(DAY + 1)
    elif why == "it went to another":
        await party.tool("replace", player="Ada", newcomer=server.add_member("Other"))
    else:
        await ban(server, newcomer)
    assert "🚫" in (await newcomer.press(newcomer.reads()[0], "Accept")).text
    assert party.players[0].can(party.town, "send_messages")


async def test_a_place_in_a_sign_up_must_be_accepted_before_the_start(server):
    party, friend = await Party.create(server), server.add_member("Friend")
    await party.join(*(server.add_member(f"Guest {letter}") for letter in "ABCDEFGHI"))
    await party.tool("replace", player="Guest A", newcomer=friend)
    assert "roll call" in (await party.tool("start")).text
    await friend.press(friend.reads()[0], friend.reads()[0].buttons[0])
    assert party.column("status") == "running"


@pytest.mark.parametrize("sees_members", [True, False])
async def test_a_player_who_comes_back_keeps_their_seat_and_is_told(open_server, sees_members):
    server = await open_server(sees_members=sees_members)
    party = await Party.on_day_one(server, settings={"modkill-after": "12h"})
    goon = party.mafia[0]
    await ban(server, goon)
    await goon.slash(None, "status")
    assert party.post(f"{goon.name} has left the server")
    server.backend.guilds[server.guild.id].bans.clear()
    await come_back(server, goon)
    await goon.slash(server.lobby, "status")
    assert "You keep your seat" in goon.reads()[-1].text
    assert party.post(f"{goon.name} is back")
    await server.wait(13 * HOUR)
    assert goon.can(party.den, "view_channel")


async def test_leaving_the_server_and_returning_does_not_take_back_a_seat_that_was_given_up(server):
    party = await Party.on_day_one(server)
    ada = party.players[0]
    await ada.press(await ada.slash(party.town, "leave"), "Give up my seat")
    server.guild.remove_member(ada.actor)
    await server.env.settle()
    await come_back(server, ada)
    assert ada.reads()[-1].buttons == ["Keep my seat"]
