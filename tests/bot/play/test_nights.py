import pytest

from bot.demo.server import NotAllowed
from tests.support.party import HOUR, Party, ready, text_of


@pytest.fixture
async def party(server):
    return await Party.on_night_one(server)


async def test_everyone_gets_one_dm_that_names_the_game_and_shows_no_secret_on_a_locked_phone(party):
    for player in party.players:
        (dusk,) = (dm for dm in player.reads() if dm.id > party.post("Day 1 is over").id)
        assert dusk.content == "Corruption game 1 · Village"
        assert "Ready" in dusk.buttons
        assert not dusk.silent


async def test_an_order_can_be_changed_and_withdrawn_and_never_ends_the_night(party):
    doctor, victim = party.holder("doctor"), party.plain[0]
    panel = doctor.reads()[-1]
    assert doctor.name not in panel.menus["Protect…"]
    for target in party.plain:
        await doctor.pick(panel, "Protect", target.name)
    await party.mafia[0].slash(party.den, "kill", player=victim.name)
    await doctor.pick(panel, "Protect", victim.name)
    assert f"Your choice: protect {victim.name}" in doctor.reads()[-1].text
    await doctor.press(panel, "No Action")
    assert "Your choice: No Action" in doctor.reads()[-1].text
    assert party.phase == "night 1"
    await party.wait_out()
    assert victim not in party.living


async def test_a_double_tap_keeps_the_order_and_ready(party):
    doctor, victim = party.holder("doctor"), party.plain[0]
    panel = doctor.reads()[-1]
    for _ in range(2):
        await doctor.pick(panel, "Protect", victim.name)
        await doctor.press(party.phase_post, "Ready")
    assert party.state["ready"] == [party.players.index(doctor)]
    await party.kill(victim)
    assert victim in party.living


async def test_the_night_ends_early_only_when_everyone_is_ready(party):
    first, *middle, last = party.players
    posts = len(party.posts())
    await party.mafia[0].slash(None, "kill", player="No Action")
    await first.slash(None, "ready")
    await first.press(first.reads()[-1], "Not ready")
    replies = {(await ready(player)).text for player in (*middle, last)}
    assert (party.phase, len(party.posts()), len(replies)) == ("night 1", posts, 1)
    await first.press(first.reads()[-1], "Ready")
    assert party.phase == "day 2"
    assert "Ready is for the pre-game and the night" in (await first.slash(None, "ready")).text


async def test_reminders_go_to_all_who_are_not_ready_whatever_their_role(party):
    done = [party.holder("doctor"), party.plain[0]]
    for player in done:
        await ready(player)
    await party.server.wait(party.seconds_left - HOUR)
    assert [player for player in party.players if "Night 1 ends" not in player.reads()[-1].text] == [
        player for player in party.players if player in done
    ]


async def test_illegal_orders_are_refused_with_the_reason(party):
    doctor, townie, (gus, gia) = party.holder("doctor"), party.plain[0], party.mafia
    await doctor.slash(None, "act", player=townie.name)
    refusals = [
        (doctor, "act", {"player": doctor.name}, "cannot be used on its owner"),
        (doctor, "act", {"player": "sandwich"}, "cannot match"),
        (doctor, "kill", {"player": townie.name}, "Only the team"),
        (doctor, "sacrifice", {}, "Only the team"),
        (townie, "act", {"player": doctor.name}, "no night action"),
        (gus, "act", {"player": doctor.name}, "/kill"),
        (gus, "kill", {"player": gia.name}, "member of the team"),
        (gus, "kill", {"player": townie.name, "carrier": doctor.name}, "killer must be"),
        (gus, "sacrifice", {}, "no sacrifice"),
    ]
    for player, command, options, reason in refusals:
        assert reason in (await player.slash(None, command, **options)).text
    assert party.state["orders"] == {str(party.players.index(doctor)): party.players.index(townie)}
    assert party.state["team_orders"] == {}


async def test_last_nights_menu_is_refused(party):
    doctor = party.holder("doctor")
    panel = doctor.reads()[-1]
    await party.wait_out()
    assert "only at night" in (await doctor.slash(None, "act")).text
    await party.wait_out()
    assert "earlier phase" in (await doctor.pick(panel, "Protect", party.plain[0].name)).text
    assert "earlier phase" in (await doctor.press(panel, "Ready")).text
    assert party.state["orders"] == {}


async def test_a_block_lasts_one_night(party):
    blocker, doctor, victim = party.holder("roleblocker"), party.holder("doctor"), party.plain[0]
    await blocker.say(None, doctor.name)
    await party.wait_out()
    await party.wait_out()
    await doctor.say(None, victim.name)
    await party.kill(victim)
    assert victim in party.living


async def test_a_typed_order_is_matched_like_a_vote(server):
    party = await Party.on_night_one(
        server, names=[f"Morgan {word}" for word in ["one", "two", "six", "ten", "red", "blue", "pink", "teal", "gold"]]
    )
    doctor, target = party.holder("doctor"), party.plain[0]
    await doctor.say(None, "Morgan")
    question = doctor.reads()[-1]
    assert "Nothing has changed" in question.text
    assert party.state["orders"] == {}
    assert f"protect {question.buttons[0]}" in (await doctor.press(question, question.buttons[0])).text
    await doctor.say(None, f"save {target.name.upper()}")
    assert f"protect {target.name}" in doctor.reads()[-1].text
    await doctor.say(None, "no action")
    assert "Your choice: No Action" in doctor.reads()[-1].text


async def test_every_dm_gets_an_answer(party):
    stranger, townie, victim = party.server.add_member("Stranger"), *party.plain[:2]

    async def answer(member, text="hello?"):
        sent = await member.say(None, text)
        (reply,) = (message for message in member.reads() if message.id > sent.id)
        return reply.text

    assert "not playing in one" in await answer(stranger)
    assert "no target to pick" in await answer(townie)
    assert "cannot match" in await answer(party.holder("doctor"))
    assert "cannot match" in await answer(party.holder("doctor"), "x" * 2000)
    await party.kill(victim)
    assert "It is day" in await answer(townie)
    assert "You are dead" in await answer(victim)


async def test_the_dead_lose_speech_reactions_and_threads(party):
    victim, survivor = party.plain[:2]
    await party.kill(victim)
    silenced = ("send_messages", "add_reactions", "create_public_threads", "send_messages_in_threads")
    assert victim.can(party.town, "read_message_history")
    assert not any(victim.can(party.town, permission) for permission in silenced)
    assert not survivor.can(party.town, "create_public_threads")
    with pytest.raises(NotAllowed):
        await victim.say(party.town, "boo")
    post = await survivor.say(party.town, "was it Ada?")
    await survivor.actor.react(post, "👍")
    await victim.actor.react(post, "👍")
    (reaction,) = party.server.backend.get_message(party.town.id, post.id).reactions
    assert list(reaction.user_ids) == [survivor.id]
    assert "The dead cannot" in (await victim.press(party.phase_post, "Vote")).text


async def test_public_questions_at_night_show_nothing_of_it(party):
    onlooker = party.server.add_member("Onlooker")

    async def public_answers():
        commands = ("status", "votes", "history", "activity", "rules")
        return text_of([await onlooker.slash(party.server.lobby, command) for command in commands])

    before = await public_answers()
    await party.mafia[0].slash(party.den, "kill", player=party.plain[0].name)
    await party.holder("doctor").say(None, party.plain[1].name)
    await party.plain[0].slash(None, "ready")
    assert await public_answers() == before
