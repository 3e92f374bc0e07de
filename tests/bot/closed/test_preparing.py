"""Making a closed game, and what its host can do before the start."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.render.message import Control
from bot.service.dispatch.request import Caller
from bot.service.records.record import DifferenceError, verify
from tests.support.closed import HostedParty, last_dm, option, picture
from tests.support.own_setup import cafe
from tests.support.party import Party, erase, everything, query, text_of

LIST = "Mafia Goon\nCop\nBackup Doctor\n2 Vanilla Townies"
FILE = ("Friday.txt", b"Goon\nJester\n3 Townies")


async def test_whoever_has_seen_the_list_cannot_take_a_seat(server):
    party = await HostedParty.listed(server, LIST)
    host, cohost = party.host, server.add_member("Cohost")
    assert "cannot play" in (await host.slash(party.town, "join")).text
    for member in (cohost, party.ada):
        await party.tool("cohost", user=member)
    assert "Leave the sign-up first" in (await party.ada.slash(party.town, "panel")).text
    assert "a host who knows its roles" in (await party.ada.slash(party.town, "host start")).text
    door = await cohost.slash(party.town, "panel")
    assert "Cop" not in door.text
    assert "Town Cop" in (await cohost.press(door, "Open it. I will not play")).text
    await party.tool("cohost", user=cohost, remove=True)
    assert "cannot play" in (await cohost.slash(party.town, "join")).text
    assert "cannot take a seat" in (await party.tool("replace", player="Bruno", newcomer=cohost)).text


async def test_a_page_of_the_panel_needs_a_host_who_came_through_its_door(server):
    party = await HostedParty.listed(server, LIST)
    await party.tool("cohost", user=party.ada)
    cards = next(control for control in (await party.panel()).controls if control.get("label") == "Cards")
    caller = Caller(party.ada.id, server.backend.snowflake(), ("Ada",), party.town.id, server.guild.id)
    with server.env.time_context():
        answer = await server.bot.runtime.dispatcher.press(caller, Control.parse(cards["custom_id"]))
    assert "Open it with `/panel` first" in answer.text


async def test_the_host_reads_each_card_as_its_holder_will(server):
    party = await HostedParty.listed(server, "Mafia Roleblocker\nCop\nInformed: The moon is cheese\n2 Townies")
    roles = ("Roleblocker", "Cop", "Informed")
    previews = [(await party.card(role)).body for role in roles]
    everything_at_once = (
        await party.host.press(await party.host.press(await party.panel(), "Cards"), "Read them all")
    ).body
    await party.deal(*roles)
    await party.start()
    for preview, player in zip(previews, party.players, strict=False):
        assert player.reads()[-1].body.startswith(preview)
        assert preview in everything_at_once
    assert "The moon is cheese" in last_dm(party.chloe)


async def test_the_check_warns_and_simulates(server):
    party = await HostedParty.listed(server, LIST)
    checked = (await party.host.press(await party.panel(), "Check and simulate")).text
    assert "there is no Doctor to back up" in checked
    rates = dict(re.findall(r"Wins for (\w+): (\d+)%", checked))
    assert 95 <= int(rates["Town"]) + int(rates["Mafia"]) <= 101


async def test_a_partial_hand_deal_is_kept_said_and_can_be_taken_back(server):
    party = await HostedParty.listed(server, LIST)
    await party.host.pick(await party.card("Goon"), "Deal it by hand", "Ada")
    await party.host.pick(await party.card("Goon"), "Deal it by hand", "Elif")
    await party.host.pick(await party.card("Town Cop"), "Deal it by hand", "Bruno")
    await party.host.press(await party.card("Town Cop"), "Deal it at random")
    assert "1 player is dealt by hand" in (await party.panel()).text
    await party.start()
    assert party.state["placed"] == {"4": "mafia-goon"}
    assert party.holder("mafia-goon") is party.players[4]
    assert "by hand" in party.post("begins").text


async def test_a_pick_goes_when_its_player_does(server):
    party = await HostedParty.listed(server, LIST)
    await party.host.pick(await party.card("Goon"), "Deal it by hand", "Ada")
    await erase(party.ada)
    assert str(party.players.pop(0).id) not in str(query(server, "select data from notes"))
    await party.join(server.add_member("Zed"))
    await party.start()
    assert "dealt some" not in party.post("begins").text


async def test_the_hash_covers_the_setup_and_the_end_reveals_it(server):
    party = await HostedParty.dealt(server, "Mafia Goon", "Cop", townies=3)
    assert "Cop" not in (await party.ada.slash(party.town, "rules")).text
    await party.lynch(party.ada)
    await server.wait(5)
    assert "Town Cop" in (await party.ada.slash(party.town, "rules")).text
    record, posted = json.loads((await party.closing_files())[2]), party.post("Hash of").text.split("`")[1]
    assert verify(json.dumps(record), posted).is_closed
    opened = {key: value for key, value in record["changes"].items() if key != "closed"}
    for forged in ({"setup": record["setup"] + "\n# a change\n"}, {"house_rules": ["day-talk"]}, {"changes": opened}):
        with pytest.raises(DifferenceError, match="not have the hash"):
            verify(json.dumps(record | forged), posted)
    await party.host.press(party.post("The story of the game"), "Rematch")
    assert [bool(closed) for (closed,) in query(server, "select closed from games order by id")] == [True, False]


async def test_a_stored_closed_setup_is_its_authors_alone(server):
    author, other = server.owner, server.add_member("Other", manage_guild=True)
    assert "only you can see it" in (await author.slash(server.lobby, "setup add", file=FILE, closed=True)).text
    for command in ("setup show", "setup remove", "rules", "host create"):
        assert "🚫" in (await other.slash(server.lobby, command, setup="friday")).text
    assert await other.suggestions(server.lobby, "host create", "setup", "fri") == ["Friends and Enemies"]
    assert "is added" in (await other.slash(server.lobby, "setup add", file=("Friday.txt", b"Goon\n4 Townies"))).text
    assert "Jester" in (await author.slash(server.lobby, "rules", setup="friday")).text
    party = await Party.create(server, "friday", host=author)
    assert "Closed game 1" in party.posts()[0].text
    assert "Jester" in (await author.slash(server.lobby, "panel")).text
    await Party.create(server, "trio", host=author)
    assert query(server, "select count(*) from closed_setups") == [(1,)]
    assert "Jester" in (await (await author.slash(None, "privacy")).handle.attachments[0].read()).decode()
    await erase(author)
    assert query(server, "select count(*) from closed_setups") == [(0,)]


async def test_a_file_that_says_closed_shows_its_own_words_and_no_roles(server):
    file = ("cafe.toml", f"closed = true\n{cafe()}".encode())
    await server.owner.slash(server.lobby, "setup add", file=file)
    party = await Party.in_pregame(server, "cafe", size=4, host=server.owner)
    town = text_of(party.posts())
    assert ("Café Noir game 1 begins" in town, "One détective" in town, "Crook" in town) == (True, True, False)
    assert "hostile to Town" in last_dm(party.holder("detective"))
    assert "Crook" not in last_dm(party.holder("detective"))
    opened = await Party.create(server, "trio", host=server.owner)
    assert "this game is open" in (await opened.tool("settings", setting="setup", value="cafe")).text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"setup": "corruption"}, "a pre-game choice would show"),
        ({"setup": "trio", "practice": True}, "no practice run"),
        ({"roles": "Goon; 4 Townies", "practice": True}, "no practice run"),
    ],
)
async def test_what_cannot_be_closed_says_why(server, options, words):
    assert words in (await server.owner.slash(server.lobby, "host create", closed=True, **options)).text
    assert query(server, "select id from games") == []


async def test_a_manual_role_keeps_what_the_host_says_of_it(server):
    party = await HostedParty.listed(server, "Goon\nInnocent Mason\nMason\n2 Townies", closed=False)
    host = party.host
    page = await host.press(
        await host.press(await party.panel(), "Describe a manual role"), "Add an ability", {"Verb": "Bless"}
    )
    refused = await host.press(
        page, "What it does", {"What it does": "A long text.", "Known roles that it also has": "Wizard"}
    )
    assert ("'Wizard' is no role" in refused.text, "A long text." in refused.text) == (True, True)
    page = await host.press(refused, "◀ Back")
    page = await host.press(
        page, "What it does", {"What it does": 'You "glow".', "Known roles that it also has": "Mason"}
    )
    ability = {"Verb": "swap", "Targets": "Two players", "When": "By day", "Shots": "2", "Free text": "With text"}
    page = await host.press(page, "Add an ability", ability)
    assert "verb of its own" in (await host.press(page, "Add an ability", {"Verb": "Swap"})).text
    for words in (
        'You "glow".',
        "Each night you may bless one other",
        "Each day you may swap two other",
        "2 shots",
        "Masons",
    ):
        assert words in (await party.card("Innocent Mason")).text
    await party.deal("Innocent Mason")
    await party.start()
    asked = await party.ada.pick(await party.ada.slash(None, "act"), "Swap", "Bruno")
    asked = await party.ada.pick(asked, "Second player", "Chloe")
    assert "✅" in (await party.ada.press(asked, "Write the details", "Their hats.")).text
    logged = server.owner.reads(party.log)[-1]
    assert (logged.pings, "Their hats." in logged.text, logged.buttons) == (
        [host.id],
        True,
        ["Tell in private", "Host's panel"],
    )


async def test_manual_roles_need_a_host_who_does_not_play(server):
    party = await HostedParty.listed(server, "Goon\nOracle\n3 Townies", closed=False)
    helper = server.add_member("Helper")
    await party.deal("Oracle")
    await party.tool("cohost", user=party.ada)
    await party.tool("cohost", user=party.host, remove=True)
    assert "needs a host who does not play" in (await party.ada.slash(party.town, "host start")).text
    await party.ada.slash(party.town, "host cohost", user=helper)
    assert "has started" in (await party.ada.slash(party.town, "host start")).text


async def test_a_card_keeps_its_text_whatever_becomes_of_its_picture(server):
    party = await HostedParty.listed(server, LIST)

    async def save(**fields):
        return await party.host.press(await party.card("Town Cop"), "Character and picture", fields)

    page = await save(**{"Card text": "Hello", "Picture": ("notes.png", b"not a picture")})
    assert ("kept your text, but not the picture" in page.text, page.lead, page.handle.attachments) == (
        True,
        "Hello",
        [],
    )
    page = await save(Picture=picture(size=(3000, 1500), kind="JPEG"))
    assert Image.open(BytesIO(await page.handle.attachments[0].read())).size == (640, 320)
    page = await save(**{"Character's name": "Quill"})
    assert (page.lead, len(page.handle.attachments)) == ("Quill\nHello", 1)
    assert (await save(**{"The picture that it has": "Remove it"})).handle.attachments == []
    assert query(server, "select id from notes where kind = 'picture'") == []
    assert (await save(**{"Character's name": "", "Card text": ""})).lead == ""


async def test_copies_of_a_role_are_characters_of_their_own_and_go_with_their_author(server):
    party = await HostedParty.listed(server, "Goon\n4 Townies")
    for copy, name in enumerate(("Pip", "Squeak")):
        card = {"Character's name": name, "Card text": "||A secret.", "Picture": picture()}
        await party.host.press(await party.card("Vanilla Townie", copy), "Character and picture", card)
    await party.write("The opening", "The opening", "Once upon a tide.")
    await party.start()
    leads = {player: player.reads()[-1].lead for player in party.players}
    assert sorted(leads.values()) == ["", "", "", "Pip\n||A secret.", "Squeak\n||A secret."]
    pip = next(player for player, lead in leads.items() if "Pip" in lead)
    assert (await pip.slash(None, "role")).lead == leads[pip]
    await party.lynch(party.holder("mafia-goon"))
    await server.wait(120)
    await erase(party.host)
    stored = everything(server)
    assert [
        words for words in ("Squeak", "A secret", "upon a tide", "UklGR", str(party.host.id)) if words in stored
    ] == []


async def test_only_scenes_that_are_still_to_come_are_offered(server):
    party = await HostedParty.dealt(server, "Mafia Goon")
    await party.write("A dusk or a dawn", "after Day 1", "The sun sets.")
    await party.write("A player's death", "death of Bruno", "Farewell, {player}, <@1> and @here.")
    await party.lynch(party.bruno)
    assert [post.lead or post.title for post in party.posts()[-4:-1]] == [
        "The sun sets.",
        "Day 1 is over",
        "Farewell, Bruno, <@1> and @here.",
    ]
    scenes = await party.host.press(await party.panel(), "Scenes")
    assert scenes.menus["A dusk or a dawn…"][:2] == ["Dawn, after Night 1", "Dusk, after Day 2"]
    assert option(scenes, "A player's death", "") == "The death of Ada"
    await party.confirmed("undo")
    report = await (await party.tool("report")).handle.attachments[0].read()
    assert b"The sun sets" not in report


async def test_a_theme_list_gives_characters_and_descriptions(server):
    lines = (
        "Harry - Town Cop",
        "Ron (VT)",
        "Draco: Mafia Goon",
        "Luna - Town Dreamer",
        "Seer of Doom - sends a dream each night",
    )
    host = server.owner
    asked = await host.slash(server.lobby, "host create", roles="; ".join(lines), closed=True)
    preview = await host.press(asked, "Keep them as manual roles")
    assert "Harry (Town Cop), Ron (Vanilla Townie), Draco (Mafia Goon), Luna (Town Dreamer)" in preview.text
    assert "Town Seer of Doom: it is manual, so it is no Seer" in preview.text
    await host.press(preview, "Create the game")
    party = HostedParty(server, host, 1)
    assert (await party.card("Vanilla Townie")).lead == "Ron"
    page = await party.card("Seer of Doom")
    assert ("> sends a dream each night" in page.text, "takes no order unless" in page.text) == (True, True)
    assert "Town Dreamer" in (await host.press(page, "Next manual role")).title
    assert "range of numbers" in (await host.slash(server.lobby, "host create", roles="Goon; Cop; 3-5. VT x3")).text


async def test_a_refused_form_hands_back_all_that_was_typed(server):
    party = await HostedParty.listed(server, LIST)
    card = {"Character's name": "Quill", "Card text": "🌧" * 800, "Death scene": "Rain."}
    refused = await party.host.press(await party.card("Town Cop"), "Character and picture", card)
    assert [text for text in ("🚫", *card.values()) if text not in refused.text] == []
