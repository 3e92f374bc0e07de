from tests.support.party import Party


async def test_help_setups_and_rules_work_with_no_game(server):
    member = server.add_member("Member")
    now = await member.press(await member.slash(None, "help"), "What now?")
    assert ("`/play`" in now.text, "/host create" in (await member.press(now, "All commands")).text) == (True, True)
    setups = await member.slash(server.lobby, "setups")
    assert "2-UC · 20 to 25 players" in setups.text
    assert (await member.slash(server.lobby, "rules")).text == setups.text
    rules = (
        await member.pick(setups, next(menu for menu, titles in setups.menus.items() if "2-UC" in titles), "2-UC")
    ).text
    assert rules == (await member.slash(None, "rules", setup="two-uc")).text
    assert "Card: UC\nYour role is UC" in rules
    assert "no setup" in (await member.slash(None, "rules", setup="chess")).text
    for command in ("role", "status", "vote", "act", "join", "ready"):
        assert "cannot find a game" in (await member.slash(server.lobby, command)).text


async def test_status_and_role_through_a_game(server):
    party = await Party.create(server)
    ada = server.add_member("Ada")
    await party.join(ada)
    assert "1 have joined" in (await ada.slash(party.town, "status")).text
    for command in ("role", "votes", "history", "activity", "vote", "act"):
        assert "not started" in (await ada.slash(party.town, command)).text, command
    await party.join(*(server.add_member(f"Guest {letter}") for letter in "ABCDEFGH"))
    await party.tool("start")
    outsider = next(player for player in party.players if player not in party.mafia)
    assert "comes when the pre-game ends" in (await outsider.slash(None, "role")).text
    assert "wait until the roles are dealt" in (await party.tool("modkill", player="Ada")).text
    await party.wait_out()
    await party.lynch(goon := party.mafia[0])
    status = (await goon.slash(None, "status")).text
    assert "Alive (8)" in status
    assert f"{goon.name}: Mafia Goon, lynched Day 1" in status
    assert "You are dead" in (await goon.slash(None, "role")).text
    assert "not playing" in (await party.host.slash(party.town, "role")).text
