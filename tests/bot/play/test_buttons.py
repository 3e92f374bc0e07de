"""Every control checks who used it, and players' text stays text."""

import pytest

from bot.render.message import Button, Control, Message
from bot.service.dispatch import registry
from tests.support.party import Party, query

# What any member may press.
HARMLESS = {"rules", "setup-rules", "setups", "status", "votes", "history", "iso", "spectate", "join", "seats"}
HARMLESS |= {"help", "help-now", "all-commands", "play", "practise", "pings", "leaderboard", "share-leaderboard"}


def stored(server):
    tables = ("events", "seats", "people", "notes", "timers", "outbox")
    return [query(server, f"select * from {table}") for table in tables] + query(server, "select status from games")


async def offered(party, member, action, value):
    """The control on a message that this member can reach, however it got there."""
    control = Control(action, party.column("key"), value=value)
    channel_id = party.server.lobby.id
    with party.server.env.time_context():
        await party.server.bot.platform.send(channel_id, Message("x", buttons=(Button("Go", control),)), action[:25])
    await party.server.env.settle()
    return await member.press(member.reads(party.server.lobby)[-1], "Go", typing="text")


@pytest.mark.parametrize("start", [Party.in_pregame, Party.on_day_one, Party.on_night_one])
async def test_no_control_does_anything_for_a_stranger(server, start):
    party, stranger = await start(server), server.add_member("Stranger")
    before = stored(server)
    bare = {
        "start",
        "here",
        "drop-absent",
        "leave",
        "vote-menu",
        "action",
        "role",
        "skip",
        "cleanup",
        "rematch",
        "resume-button",
        "delete-practice",
        "keep-open",
    }
    for name, action in registry.ACTIONS.items():
        if action.control and name not in HARMLESS:
            answer = await offered(party, stranger, name, "" if name in {*bare, "write-gasp"} else "1")
            assert "🚫" in answer.text, name
    assert stored(server) == before


async def test_actions_that_are_no_controls_cannot_be_pressed(server):
    party = await Party.on_day_one(server)
    for name in ("modkill", "conclude", "no-such-thing"):
        assert "do not know that button" in (await offered(party, party.host, name, "1")).text


async def test_only_the_start_and_dawns_ping_and_only_the_living(server):
    role = server.guild.create_role("Everybody")
    names = [
        "@everyone",
        "@here",
        f"<@&{role.id}>",
        f"<@{server.owner.id}>",
        "# Big",
        "> Quote",
        "[a](http://b.c)",
        "- x",
    ]
    party = await Party.on_day_one(server, names=[*names, "Ada"], settings={"last-gasp": "1h"})
    loud = f"@everyone <@{server.owner.id}> <@&{role.id}>\n⚰️ Ada is lynched."
    await party.tool("announce", text=loud)
    await party.lynch(dead := party.plain[0])
    await dead.press(await dead.slash(None, "lastgasp", text=loud), "Post it")
    await party.wait_out()
    sent = [
        request.json for request in server.env.http_requests if request.path == f"/channels/{party.town.id}/messages"
    ]
    sent = [body for body in sent if body]
    assert all(body["allowed_mentions"]["parse"] == [] for body in sent)
    pinged = [sorted(map(int, users)) for body in sent if (users := body["allowed_mentions"].get("users"))]
    everyone, living = (sorted(player.id for player in group) for group in (party.players, party.living))
    assert pinged == [everyone, everyone, living]
    assert party.post("The last gasp").body.splitlines()[1] == "> ⚰️ Ada is lynched."
    assert all("@everyone" not in post.markdown and "[a](" not in post.markdown for post in party.posts())
