"""A DM that is no order gets a way forward."""

import pytest

from tests.support.party import Party, ban, text_of, unhosted

QUESTION = "hey mod, can I protect the same player twice?"


@pytest.mark.parametrize("begin", [Party.in_pregame, Party.on_day_one, Party.on_night_one])
@pytest.mark.parametrize("seat", [0, 3])
async def test_a_question_can_be_sent_on_to_the_hosts(server, begin, seat):
    party = await begin(server)
    player = party.players[seat]
    await player.say(None, QUESTION)
    assert QUESTION not in party.log_text()
    await player.press(player.reads()[-1], "Ask the hosts")
    assert f"{player.name} asks:\n> {QUESTION}" in party.log_text()


async def test_the_dead_can_send_it_as_props(server):
    party = await Party.on_day_one(server)
    await party.lynch(dead := party.plain[0])
    await dead.say(None, "good game")
    await dead.press(dead.reads()[-1], "Send it as props")
    assert "sends props" in party.log_text()


async def test_with_no_host_to_ask_it_points_to_the_rules(server):
    party = await unhosted(server)
    await party.players[0].say(None, QUESTION)
    assert party.players[0].reads()[-1].buttons == ["My role", "Status", "Rules"]


async def test_a_lone_mafia_members_typed_name_is_their_order(server):
    party = await Party.on_day_one(server, settings={"secrets": "dm"})
    await party.lynch(party.mafia[0])
    (goon,), victim = party.mafia, party.plain[0]
    await goon.say(None, victim.name)
    assert "Passed on" not in text_of(goon.reads())
    await party.wait_out()
    assert victim not in party.living


async def test_a_name_that_is_passed_to_the_team_can_be_made_the_order(server):
    party = await Party.on_night_one(server, settings={"secrets": "dm"})
    goon, victim = party.mafia[0], party.plain[0]
    await goon.say(None, victim.name)
    await goon.press(goon.reads()[-1], "Make it the target")
    await party.wait_out()
    assert victim not in party.living


async def test_chat_that_reaches_nobody_is_not_said_to_be_passed_on(server):
    party = await Party.on_night_one(server, settings={"secrets": "dm"})
    gone, mate = party.mafia
    await ban(server, gone)
    await mate.say(None, party.plain[0].name)
    assert "Passed on to your team" not in mate.reads()[-1].text


async def test_the_last_of_a_team_is_told_that_what_they_type_is_an_order(server):
    party = await Party.on_day_one(server, settings={"secrets": "dm"})
    lynched, last = party.mafia
    await party.lynch(lynched)
    assert "a name that you type to me at night picks your target" in last.reads()[-1].text
    await last.say(None, party.plain[0].name)
    assert f"kill {party.plain[0].name}" in last.reads()[-1].text
