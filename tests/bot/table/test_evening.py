"""An evening at a table, by buttons alone."""

import pytest

from bot.demo.script import NAMES
from bot.service.records.record import verify
from tests.support import absence
from tests.support.party import MINUTE, Party, ask, ban, query, text_of
from tests.support.table import Table, words


async def joined_a_server(server):
    absence.remove_bot(server.backend, server.guild.id)
    await server.env.settle()
    absence.return_bot(server.backend, server.guild.id)
    await server.wait(1)
    return server.owner.reads(server.lobby)


async def test_a_new_server_is_greeted_once(server):
    server.guild.create_text_channel("later")
    await joined_a_server(server)
    (greeting,) = await joined_a_server(server)
    assert greeting.buttons[:2] == ["Play", "Practise"]
    assert server.owner.reads(server.channel("later")) == []


@pytest.mark.parametrize("size", [4, 7, 20])
async def test_two_inputs_for_the_starter_and_one_for_a_friend_and_200_words(server, size):
    (greeting,) = await joined_a_server(server)
    starter, *friends = (server.add_member(name) for name in NAMES[:size])
    shown = {starter: [await starter.press(greeting, "Play")]}
    for friend in friends:
        shown[friend] = [await friend.press(friend.reads(server.lobby)[-1], "Join")]
    lobby = starter.reads(server.lobby)[-1]
    shown[starter].append(await starter.press(lobby, "Start"))
    town = server.channel("town-1")
    for player, answers in shown.items():
        read = [lobby, *answers, *player.reads(town), *player.reads()]
        assert sum(len(words(message)) for message in read) <= 200
        assert "Your role" in player.reads()[-1].title
    ballot = starter.reads(town)[-1]
    assert (ballot.title, sorted(ballot.pings)) == ("☀️ Day 1", sorted(player.id for player in shown))
    assert "✅" in (await starter.pick(ballot, "Vote for", "Bruno")).text


@pytest.mark.parametrize(("size", "setup"), [(3, "Trio"), (4, "Party"), (21, "Classic")])
async def test_the_setup_follows_the_head_count(server, size, setup):
    table = await Table.playing(server, size)
    rules = await table.from_the_opening("Rules")
    assert (rules.title, table.phase, len(table.players)) == (f"Rules of {setup}", "day 1", size)


async def test_it_takes_three_and_anyone_who_has_joined_may_start(server):
    table, outsider = await Table.opened(server), server.add_member("Outsider")
    await table.join(bruno := server.add_member("Bruno"))
    assert "needs 3 players, and 2 have" in (await bruno.press(table.lobby, "Start")).text
    assert "Press Join first" in (await outsider.press(table.lobby, "Start")).text
    assert "You are in" in (await outsider.slash(server.lobby, "play")).text
    table.friends[outsider.id] = outsider
    await table.start(bruno)
    assert len(query(server, "select id from games")) == 1


async def test_a_starter_who_leaves_is_no_host_and_learns_nothing(server):
    table = await Table.opened(server)
    await table.join(*(server.add_member(name) for name in NAMES[1:6]))
    await table.host.press(table.lobby, "Leave")
    await table.start(next(it for it in table.friends.values() if it is not table.host))
    assert len(table.host.reads()) == 1
    assert "🚫" in (await table.host.slash(server.lobby, "host status")).text


async def test_three_games_with_a_latecomer_and_a_leaver_use_one_channel_and_leave_none(server):
    table = await Table.playing(server, starter=server.owner)
    one_game, latecomer, leaver = table.channels(), server.add_member("Late"), table.players[3]
    assert "in the next game" in (await latecomer.press(table.lobby, "Join")).text
    table.friends[latecomer.id] = latecomer
    await table.win_for_town()
    await table.again()
    assert sorted(table.posts()[-1].pings) == sorted(table.friends)
    await table.start()
    assert (latecomer in table.players, len(table.players)) == (True, 8)
    await table.win_for_town()
    await leaver.press(table.posts()[-1], "Leave")
    await server.restart()
    await table.again(latecomer)
    assert leaver.id not in table.posts()[-1].pings
    await table.start()
    assert (leaver in table.players, len(table.players)) == (False, 7)
    await table.win_for_town()
    record = (await table.host.press(table.posts()[-1], "Report")).handle.attachments[2]
    verify((await record.read()).decode())
    made = [it for it in server.env.http_requests if it.method == "POST" and it.path.endswith("/channels")]
    assert (table.channels(), sum("guilds" in it.path for it in made)) == (one_game, 2)
    await server.wait(21 * MINUTE)
    assert table.channels() == ["general"]
    assert ("The evening's score" in table.lobby.text, leaver.name in table.lobby.text) == (True, True)
    await latecomer.press(table.lobby, "Play")
    assert table.channels() == ["Last Gasp 4", "general", "town-4"]


async def test_play_again_pressed_twice_opens_one_game(server):
    table = await Table.playing(server, 4)
    await table.win_for_town()
    post = table.posts()[-1]
    for player in (*table.players[:2], server.add_member("New")):
        assert "✅" in (await player.press(post, "Play again")).text
    assert (len(query(server, "select id from games")), "5 in" in table.posts()[-1].text) == (2, True)


async def test_talk_keeps_a_table_open_and_an_idle_lobby_is_cleared(server):
    table = await Table.playing(server, 4)
    await table.win_for_town()
    for _ in range(2):
        await server.wait(15 * MINUTE)
        await table.host.say(table.town, "one more?")
    await table.again()
    await server.wait(21 * MINUTE)
    assert table.channels() == ["general"]
    assert "has closed" in table.lobby.title


async def test_a_lobby_that_everyone_leaves_is_cleared_at_once(server):
    table = await Table.opened(server)
    stale = table.lobby
    await table.host.press(stale, "Leave")
    await server.wait(1)
    assert table.channels() == ["general"]


async def test_where_the_bot_cannot_post_the_table_gathers_in_its_town(server):
    server.env.inject_error("POST", f"/channels/{server.lobby.id}/messages", status=403, code=50013, times=None)
    ada = server.add_member("Ada")
    reply = await ada.slash(server.lobby, "play")
    town = server.channel("town-1")
    assert (f"<#{town.id}>" in reply.text, "Join" in ada.reads(town)[0].buttons) == (True, True)


async def test_a_server_can_restrict_play(server):
    table, member = await Table.opened(server), server.add_member("Member")
    assert "🚫" in (await member.slash(server.lobby, "host server", anyone_plays=False)).text
    await server.owner.slash(server.lobby, "host server", anyone_plays=False)
    assert "only those who may create games" in (await member.slash(server.guild.create_text_channel("b"), "play")).text
    await table.join(member)


async def test_those_who_ask_are_pinged_but_not_often_nor_after_leaving(server):
    table = await Table.opened(server)
    keen, tired, gone = (server.add_member(name) for name in ("Keen", "Tired", "Gone"))
    answers = [await member.press(table.lobby, "🔔 Ping me") for member in (keen, tired, gone, table.host)]
    await tired.press(answers[1], "Stop pinging me")
    await ban(server, gone)
    pings = []
    for _ in range(2):
        await table.host.press(table.lobby, "Leave")
        await server.wait(5)
        await table.host.slash(server.lobby, "play")
        pings.append([user for post in keen.reads(server.lobby) for user in post.pings])
    assert pings == [[keen.id], [keen.id]]


async def test_options_carry_over_and_a_mystery_names_no_role(server):
    table = await Table.opened(server)
    await table.join(*(server.add_member(name) for name in NAMES[1:8]))
    page = await table.host.pick(await table.host.press(table.lobby, "Options"), "Stories", "A pirate ship")
    await table.host.press(page, "Keep the mix of roles secret")
    for _ in range(2):
        await table.start()
        opening = table.post("begins").text
        assert ("The mix of roles is secret" in opening, "Villager" in opening) == (True, False)
        await table.win_for_town()
        await table.again()
    assert any(word in text_of(table.posts()) for word in ("plank", "island", "anchor", "oars", "hooks", "Parley"))


async def test_posts_of_an_earlier_game_can_be_edited_and_deleted(server):
    table = await Table.playing(server, 5)
    leaver, stayer = table.players[1:3]
    old, kept = [await player.say(table.town, "hello") for player in (leaver, stayer)]
    await table.win_for_town()
    await leaver.press(table.posts()[-1], "Leave")
    await table.again()
    await table.start()
    posts = len(table.posts())
    await leaver.actor.delete(old)
    await stayer.actor.edit(kept, "hullo")
    assert (len(table.posts()), table.post("hullo").id) == (posts - 1, kept.id)


async def test_practice_from_the_greeting_at_any_size(server):
    (greeting,) = await joined_a_server(server)
    ada = server.add_member("Ada")
    await ada.press(greeting, "Practise")
    table = Table(server, ada, 1)
    table.first = 1
    await ada.pick(table.posts()[0], "Pick your role", "Hunter")
    await ada.press(await ada.pick(table.posts()[0], "How many players", "12 players"), "Start")
    assert (len(table.state["roles"]), ada.reads()[-1].title) == (12, "🟢 Your role: Hunter")
    while not table.is_over:
        await server.wait(5)
        if not table.is_over:
            await ada.press(table.phase_post, "Skip ahead")
    assert (query(server, "select * from results"), "type `/play`" in table.posts()[-1].text) == ([], True)
    await ada.press(table.posts()[-1], "Play again")
    assert "Players: 12" in table.posts()[-1].text


async def test_a_hosted_game_takes_none_of_a_tables_buttons(server):
    party = await Party.on_day_one(server)
    assert "End day" not in party.phase_post.buttons
    await party.wait_out()
    assert party.plain[0].reads()[-1].menus == {}


async def test_the_host_tools_that_a_table_cannot_honour_are_refused_and_an_abort_clears_it(server):
    table, friend = await Table.opened(server), server.add_member("Friend")
    ada, lobby = table.host, server.lobby
    assert "no hosts" in (await ada.slash(lobby, "host cohost", user=friend)).text
    for setting, value in (("setup", "Trio"), ("secrets", "channels"), ("prod-after", "1m")):
        assert "🚫" in (await ada.slash(lobby, "host settings", setting=setting, value=value)).text
    await ask(table, ada, "abort")
    await server.wait(1)
    assert (table.channels(), "has closed" in table.lobby.title) == (["general"], True)


async def test_play_between_games_points_to_the_next_and_an_old_cleanup_is_refused(server):
    table = await Table.playing(server, 4)
    await table.win_for_town()
    question = await table.host.slash(table.town, "host cleanup")
    assert f"are in <#{table.town.id}>" in (await table.players[1].slash(server.lobby, "play")).text
    assert ("🚫" in (await table.host.press(question, "Delete the channels")).text, len(table.channels())) == (True, 3)
