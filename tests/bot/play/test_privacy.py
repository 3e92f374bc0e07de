import json
from pathlib import Path

from tests.support import sql
from tests.support.party import DAY, Party, query

NAMES = ["Xanthippe", "Bruno", "Chloe", "Dev", "Elif", "Farid", "Greta", "Hugo", "Iris"]


def everything(server):
    tables = sql.tables(server.database_url)
    return "\n".join(str(query(server, f"select * from {table}")) for table in tables)


def raw_file(server):
    return Path(server.database_url.removeprefix("sqlite:///")).read_bytes()


async def erase(member):
    return await member.press(await member.slash(None, "privacy"), "Erase my data")


async def test_privacy_shows_a_users_own_data_and_no_hidden_role(server):
    party = await Party.on_day_one(server)
    tracker = party.holder("corrupted-tracker")
    await tracker.say(party.town, "**vote Ada**")
    await party.plain[0].say(party.town, "someone else's words")
    answer = await tracker.slash(None, "privacy")
    (game,) = json.loads(await answer.handle.attachments[0].read())["games"]
    assert (game["name"], game["card"], game["moves"]) == (tracker.name, "tracker", ["Vote"])
    assert [post["text"] for post in game["posts"]] == ["**vote Ada**"]


async def test_erasure_waits_for_the_end_of_a_running_game_and_then_leaves_nothing(server):
    party = await Party.on_day_one(server, names=NAMES)
    leaver, bruno = party.players[:2]
    await leaver.say(party.town, "my secret recipe **vote Bruno**")
    await leaver.slash(None, "ask", text="my private question")
    await party.tool("alias", player="Xanthippe", name="Shrew")
    await bruno.say(party.town, "I was here")
    assert "except from 1 game still going" in (await erase(leaver)).text
    assert "Xanthippe" in (await bruno.slash(party.town, "votes")).text
    await party.confirmed("end")
    await server.wait(61)
    held = everything(server)
    assert [
        trace for trace in (str(leaver.id), "Xanthippe", "Shrew", "recipe", "private question") if trace in held
    ] == []
    assert "I was here" in held
    assert "Player 1 → Bruno" in (await bruno.slash(party.town, "history")).text
    await party.confirmed("cleanup")
    transcript = await party.host.reads()[-1].handle.attachments[0].read()
    assert all(words in transcript for words in (b"I was here", b"Player 1 votes Bruno", b"Rules of Corruption"))


async def test_erasure_takes_someone_off_a_sign_up_at_once(server):
    party = await Party.create(server)
    await party.join(leaver := server.add_member("Xanthippe"))
    assert "Your data is erased." in (await erase(leaver)).text
    assert "Xanthippe" not in party.posts()[0].text
    assert not any(trace in everything(server) for trace in (str(leaver.id), "Xanthippe"))


async def test_finished_games_are_purged_after_the_set_time(open_server):
    server = await open_server(keep_days=30)
    party = await Party.on_day_one(server, names=NAMES)
    await party.players[0].say(party.town, "my secret recipe")
    await party.players[0].say(None, "hello")
    post = party.players[0].reads()[-1]
    await party.confirmed("end")
    await server.wait(30 * DAY - 1)
    assert "recipe" in everything(server)
    await server.wait(DAY)
    assert "has been deleted" in (await party.players[0].press(post, "Status")).text
    await server.restart()
    assert not any(trace in everything(server) for trace in (str(party.players[0].id), "Xanthippe", "recipe"))
    if not sql.is_postgres(server.database_url):
        assert b"recipe" not in raw_file(server)
