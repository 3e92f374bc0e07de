"""Single paths by which a closed game's list, or a host's secret change, could get out."""

import json

import pytest

from bot.cli.common import InputError
from bot.cli.files import read_folder
from tests.support.closed import HostedParty
from tests.support.closed_twins import NAMES, signed_up, store
from tests.support.own_setup import cafe
from tests.support.party import HOUR, ban, come_back, erase, ordinary_host, text_of

SMALL = "Mafia Goon\nGunsmith\n3 Vanilla Townies"


def calls_since(server, start):
    """To channels and DMs, which leaves out the answers to the host."""
    return {it.path.split("/")[2] for it in server.env.http_requests[start:] if it.path.startswith("/channels/")}


def night_panel(player):
    """Without its deadline."""
    return next(dm for dm in player.reads() if dm.menus).body.partition("<t:")[0]


async def test_a_secret_change_edits_nobody_elses_messages(server):
    """After a short delay the posted deadlines are left a little early, so any refresh would show as an edit."""
    party = await HostedParty.dealt(server, "Mafia Goon", "2-shot Cop", townies=3, names=NAMES)
    late = server.backend.dm_channels[party.dan.id]
    server.env.inject_error("POST", f"/channels/{late}/messages", status=503, times=None)
    await party.lynch(party.eve)
    await server.wait(2)
    server.backend.faults.clear()
    while party.column("waiting_since"):
        await server.wait(1)
    assert f"<t:{party.column('deadline_at') // 1000}:" not in party.phase_post.markdown

    start, panel = len(server.env.http_requests), night_panel(party.ben)
    await party.change(party.ben, "Shots", "Give")
    assert calls_since(server, start) == {str(party.log.id), str(server.backend.dm_channels[party.ben.id])}
    assert night_panel(party.ben) != panel

    start = len(server.env.http_requests)
    await party.amend("Add or prevent", "Cat")
    await party.take_back("Cat")
    assert calls_since(server, start) == {str(party.log.id)}


async def test_the_dead_are_not_shown_whom_a_host_moves_out_of_their_team(server):
    party = await HostedParty.dealt(server, "Mafia Goon", "Godfather", townies=4, names=NAMES)
    await party.lynch(party.ada)
    before = (await party.ada.slash(None, "role")).text
    assert "Ben" in before
    await party.change(party.cat, "Side", "Mafia")
    await party.change(party.ben, "Side", "Town")
    assert (await party.ada.slash(None, "role")).text == before
    await party.take_back("Ben")
    await party.change(party.cat, "Side", "Town")
    assert (await party.ada.slash(None, "role")).text == before


async def test_a_death_does_not_show_the_character_of_a_role_that_the_host_took_away(server):
    party = await HostedParty.listed(server, SMALL, names=NAMES)
    await party.deal("Gunsmith", "Mafia Goon")
    card = {"Character's name": "Smith Quill", "Death scene": "The forge goes cold."}
    await party.host.press(await party.card("Gunsmith"), "Character and picture", card)
    await party.start()
    await party.change(party.ada, "Role", "Vanilla Townie")
    await party.lynch(party.ada)
    town = text_of(party.posts())
    assert "They were Vanilla Townie" in town
    assert "forge" not in town


@pytest.mark.parametrize("role", ["Gunsmith", "Town Oracle"])
async def test_a_roll_call_that_ends_with_no_host_does_not_tell_of_manual_roles(server, role):
    party = await HostedParty.listed(server, SMALL.replace("Gunsmith", role), names=NAMES)
    await party.deal(role.removeprefix("Town "))
    await party.tool("cohost", user=party.ada)
    await server.wait(HOUR)
    await party.tool("start")
    await party.ada.slash(party.town, "host cohost", user=party.host, remove=True)
    answers = [await player.press(party.post("Roll call"), "I'm here") for player in party.players]
    assert "has not finished preparing" in answers[-1].text
    assert party.column("status") == "signup"


async def test_a_house_rule_cannot_take_a_public_setting_out_of_a_closed_game(server):
    await store(server.owner, cafe("plain-kill", "twilight"))
    reply = await server.owner.slash(server.lobby, "host create", setup="cafe")
    assert "cannot be played as a closed game" in reply.text
    assert "twilight" in reply.text


async def test_privacy_does_not_give_the_key_of_a_chat(server):
    renamed = "groups.mafia", "groups.second-team", 'group = "mafia"', 'group = "second-team"'
    text = cafe(*renamed, "{ goon = 1 }", "{ goon = 2 }")
    await store(server.owner, text)
    party = await signed_up(server, "cafe", 5, server.owner)
    await party.start()
    await (crook := party.mafia[0]).say(None, "Who is first?")
    data = await (await crook.slash(None, "privacy")).handle.attachments[0].read()
    assert [post["channel"] for post in json.loads(data)["games"][0]["posts"]] == ["Mafia"]


def test_the_operators_folder_takes_no_closed_setup(tmp_path):
    """Everyone can read a setup from there, and its games would be posted under its title."""
    (tmp_path / "cafe.toml").write_text(f"closed = true\n{cafe()}", encoding="utf-8")
    with pytest.raises(InputError, match="/setup add"):
        read_folder(tmp_path)


async def test_a_stored_closed_setup_is_its_authors_alone(server):
    author, other = await ordinary_host(server), server.owner
    await store(author, cafe())
    assert "no setup of its own" in (await other.slash(server.lobby, "setup remove", setup="cafe")).text
    for closed in (True, False):
        file = "mine.toml", cafe("Détective", "Snoop").encode()
        assert "is added" in (await other.slash(server.lobby, "setup add", file=file, closed=closed)).text
        await other.slash(server.lobby, "setup remove", setup="cafe")
    assert "Détective" in (await author.slash(server.lobby, "rules", setup="cafe")).text

    party = await HostedParty.create(server, "trio", host=author)
    assert "this game is open" in (await party.tool("settings", setting="setup", value="cafe")).text


async def test_whoever_has_opened_the_panel_can_never_take_a_seat(server):
    party = await HostedParty.listed(server, SMALL, names=NAMES)
    seer, lobby = party.ada, server.lobby
    await party.tool("cohost", user=seer)
    assert "Leave the sign-up first" in (await seer.slash(lobby, "panel")).text
    await seer.slash(lobby, "leave")
    door = await seer.slash(lobby, "panel")
    await seer.slash(lobby, "join")
    assert "Leave the sign-up first" in (await seer.press(door, door.buttons[0])).text

    await seer.slash(lobby, "leave")
    door = await seer.slash(lobby, "panel")
    cards = await seer.press(await seer.press(door, door.buttons[0]), "Cards")
    assert "Gunsmith" in str(cards.menus)
    await party.tool("cohost", user=seer, remove=True)
    assert "Only this game's hosts" in (await seer.press(cards, "Read them all")).text

    await erase(seer)
    await ban(server, seer)
    await come_back(server, seer)
    assert "cannot play in it" in (await seer.slash(lobby, "join")).text
    assert "cannot take a seat" in (await party.tool("replace", player="Ben", newcomer=seer)).text
    party.players.remove(seer)
    await party.join(server.add_member("Fay"))
    await party.start()
    assert "cannot play in it" in (await seer.slash(lobby, "join")).text
    assert "cannot take a seat" in (await party.tool("replace", player="Ben", newcomer=seer)).text
