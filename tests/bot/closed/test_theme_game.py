"""A closed theme game of 13, from a pasted list to its report."""

import json

from bot.service.records.record import verify
from tests.support.closed import HostedParty, last_dm, picture
from tests.support.party import text_of

LIST = """\
**Mafia:**
- Godfather
- Roleblocker
- Goon

**Town:**
- Cop
- Doctor
- Watcher
- Two-Shot Oracle
- 6 Vanilla Townies
"""
DEAL = ("Godfather", "Roleblocker", "Mafia Goon", "Town Cop", "Doctor", "Watcher", "Oracle")


async def prepared(server):
    party = await HostedParty.listed(server, LIST, settings={"last-gasp": "1h"})
    assert "say what these manual roles do: Town Two-Shot Oracle" in (await party.tool("start")).text
    await party.deal(*DEAL)
    card = {"Character's name": "Inspector Quill", "Card text": "You smell *rain*.", "Picture": picture()}
    await party.host.press(await party.card("Town Cop"), "Character and picture", card)
    card = {"Character's name": "Widow Vane", "Death scene": "The lamp goes out over {player}."}
    await party.host.press(await party.card("Godfather"), "Character and picture", card)
    await party.write("The opening", "are told", "Somebody here sank the *Marigold*.", Heading="Fog over Saltmarsh")
    await party.write("The opening", "The opening", "The harbour bell rings. @everyone wakes.", Picture=picture("navy"))
    await party.write("The opening", "win for Town", "The fog lifts for good.")
    return party


async def test_a_closed_theme_game_from_the_list_to_the_report(server):
    party = await prepared(server)
    assert "Fog over Saltmarsh" in party.posts()[0].text
    await party.start()
    godfather, blocker, goon, cop, _, watcher, oracle, leaver, victim, *rest = party.players
    host, opening = party.host, text_of(party.posts())
    assert "dealt some or all of the roles by hand" in opening
    assert not [word for word in ("Godfather", "Oracle", "Watcher", "Quill", "Mafia") if word in opening]
    assert party.post("harbour bell").pings == []
    assert cop.reads()[-1].lead == "Inspector Quill\nYou smell *rain*."
    assert "Your role is Town Cop" in last_dm(cop)
    assert len(cop.reads()[-1].handle.attachments) == 1

    await host.say(party.town, "The tide is **out**.")
    await party.wait_out()
    await party.order(cop, godfather)
    await party.order(watcher, rest[0])
    await party.consult(oracle, rest[0], "Did they sail?")
    await party.order(goon, victim, "kill")
    await party.wait_out()
    draft = server.owner.reads(party.log)[-1]
    assert draft.pings == [host.id]
    for words in ("Innocent", "Did they sail?", f"Manual orders for you to resolve: {oracle.name}", f"⚰️ {victim.name}"):
        assert words in draft.text

    await party.confirm(await host.press(await party.order_of(oracle), "Give a result", "They never left port."))
    await server.restart()
    await party.confirm(await host.pick(await party.order_of(goon), "Redirect", rest[1].name))
    await party.confirm(await host.press(await party.order_of(cop), "Give a result", "Guilty"))
    await host.press(await party.draft(), "Dawn scene", {"Text": "Gulls circle the pier."})
    assert "Published" in (await host.press(await party.draft(), "Publish")).text
    assert party.phase == "night 1"
    await party.wait_out()
    assert party.phase == "day 2"
    assert [player for player in party.players if player not in party.living] == [rest[1]]
    assert "Gulls circle" in text_of(party.posts()[-3:])
    assert f"result on {godfather.name}: Guilty" in last_dm(cop)
    assert f"result on {rest[0].name}: They never left port." in last_dm(oracle)
    assert f"Visited by {oracle.name}" in last_dm(watcher)

    await party.replace(cop, newcomer := server.add_member("Zed"))
    party.players[party.players.index(cop)] = newcomer
    assert "Inspector Quill" in last_dm(newcomer)
    assert "Guilty" in last_dm(newcomer)
    await party.lynch(godfather)
    assert "They were Widow Vane, Mafia Godfather" in text_of(party.posts())
    assert party.post("The lamp goes out").lead == f"The lamp goes out over {godfather.name}."
    await party.to_dawn()
    await party.change(leaver, "Tell in private", typing="You find a key.")
    await party.change(blocker, "Kill")
    await party.lynch(goon)
    assert "fog lifts" in text_of(party.posts())

    await server.wait(5)
    _, report, record = await party.closing_files()
    told = ("harbour bell", "Gulls circle", "lamp goes out", "fog lifts", "The tide is <strong>out</strong>", "Quill")
    for words in (
        *told,
        "smell <em>rain</em>",
        "Marigold",
        "roles by hand",
        "data:image/webp",
        f"The host made a change: Kill {blocker.name}",
        "You find a key.",
    ):
        assert words in report.decode()
    posted = party.post("Hash of the secret seed and setup").text.split("`")[1]
    changes = verify(record.decode(), posted).hosts_changes
    assert [line.split(": ")[1].split()[0] for line in changes] == [
        "dealt",
        "result",
        "redirect",
        "result",
        "tell",
        "kill",
    ]
    assert "You find a key" not in record.decode()
    assert "Oracle" in json.loads(record)["setup"]
