from tests.support.party import Party


async def test_games_per_server(open_server):
    server = await open_server(games_per_server=2)
    first = await Party.create(server)
    await Party.create(server)
    assert "has 2 games" in (await server.owner.slash(server.lobby, "host create", setup="corruption")).text
    await first.confirmed("abort")
    await first.confirmed("cleanup")
    assert (await Party.create(server)).number == 3


async def test_inputs_per_user_and_minute(open_server):
    server = await open_server(inputs_per_minute=6)
    party = await Party.on_day_one(server)
    ada, bruno, *_ = party.players
    for _ in range(10):
        await ada.say(party.town, "talk is never limited")
    for turn in range(6):
        await party.vote([ada], party.players[turn])
    assert "more than 6 inputs" in (await ada.slash(party.town, "vote", player="Iris")).text
    await ada.say(party.town, "vote Iris")
    await ada.say(None, "hello")
    assert all("more than 6 inputs" in answer.text for answer in (party.posts()[-1], ada.reads()[-1]))
    assert party.votes == {"Ada": "Farid"}
    await party.vote([bruno], "Iris")
    await server.wait(60)
    await party.vote([ada], "Iris")


async def test_text_lengths_and_held_props(server):
    party = await Party.on_day_one(server, settings={"last-gasp": "1h"})
    await party.lynch(dead := party.plain[0])
    for command in ("lastgasp", "props", "ask"):
        assert "1,801 characters, and the most is 1,800" in (await dead.slash(None, command, text="x" * 1801)).text
    assert "the most is 1,800" in (await party.tool("announce", text="x" * 1801)).text
    picture = server.backend.store_attachments(dead.actor.user.dm_channel.id, [("proof.png", b"picture")])
    await dead.actor.send_dm(attachments=picture)
    assert "no text in that" in dead.reads()[-1].text
    answers = [(await dead.slash(None, "props", text="*" * 1800)).text for _ in range(6)]
    assert ["✅" in answer for answer in answers] == [True] * 5 + [False]
    await party.confirmed("end")
