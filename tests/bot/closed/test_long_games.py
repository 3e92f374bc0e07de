"""Twilight, limits on posts, a host's approval, the tally of prods, and announcements."""

import pytest

from tests.support.closed import HostedParty, last_dm
from tests.support.own_setup import cafe
from tests.support.party import HOUR, MINUTE, Party, ban, erase, everything, query, text_of


def small(server, **settings):
    return Party.in_pregame(
        server, "mountainous", size=7, settings={k.replace("_", "-"): v for k, v in settings.items()}
    )


async def test_in_a_twilight_town_talks_and_the_hammer_stands(server):
    party = await small(server, twilight="10m")
    victim, voter = party.plain[:2]
    await party.lynch(victim)
    assert "has a majority" in party.posts()[-1].text
    assert (victim in party.living, victim.can(party.town, "send_messages")) == (True, True)
    assert "It is twilight" in (await voter.slash(party.town, "unvote")).text
    await server.restart()
    await server.wait(10 * MINUTE + 5)
    assert (party.phase, victim in party.living) == ("night 1", False)
    await party.confirmed("undo")
    assert (party.phase, party.state["is_held"], len(party.votes)) == ("day 1", False, 3)


async def test_a_practice_game_plays_through_a_twilight(server):
    party = await Party.create(server, "mountainous", practice=True, settings={"twilight": "2m"})
    await party.tool("start")
    await party.host.slash(party.town, "vote", player=query(server, "select name from seats where number = 1")[0][0])
    await server.wait(10)
    assert party.state["is_held"]
    await server.wait(2 * MINUTE)
    assert 1 not in party.state["alive"]


async def test_the_cap_stops_posts_and_not_votes(server):
    party = await small(server, post_cap="2 posts", twilight="on")
    talker, victim = party.plain[:2]
    await talker.say(party.town, "one")
    assert "1 post left" in last_dm(talker)
    await talker.say(party.town, "two")
    assert not talker.can(party.town, "send_messages")
    await talker.pick(await talker.press(party.post("has reached today's cap"), "Vote"), "Vote for", victim.name)
    assert party.votes == {talker.name: victim.name}
    await party.tool("settings", setting="post-cap", value="3")
    await talker.say(party.town, "three")
    assert not talker.can(party.town, "send_messages")
    await party.vote([player for player in party.living if player not in (talker, victim)][:3], victim)
    assert talker.can(party.town, "send_messages")


async def test_a_post_past_the_cap_is_removed_and_handed_back(server):
    party = await small(server, post_cap="1")
    talker = party.plain[0]
    async with server.outage():
        await talker.say(party.town, "one")
        await talker.say(party.town, f"vote: {party.plain[1].name}")
    await server.wait(5)
    assert (party.votes, "vote:" in text_of(party.posts()), "vote:" in last_dm(talker)) == ({}, False, True)


async def test_too_few_posts_get_a_prod_and_the_tally_keeps_it(server):
    party = await small(server, post_minimum="2", prod_tally="on", prod_after="off")
    *talkers, quiet, away = party.players
    await away.slash(party.town, "away", length="3d")
    for player in (*talkers, *talkers, quiet):
        await player.say(party.town, "hello")
    await party.wait_out()
    assert "have yet to reach" in text_of(quiet.reads())
    assert party.post("Prodded").text.startswith(f"👋 Prodded: {quiet.name} (prod 1). That is for missing")
    await party.confirmed("advance")
    await quiet.say(party.town, "sorry")
    await party.tool("prod", player=quiet.name)
    assert "2 prods in all" in (await away.slash(party.town, "activity")).text
    await party.confirmed("advance")
    assert text_of(party.posts()).count("Prodded") == 2


@pytest.mark.parametrize(
    ("setting", "value", "words"),
    [
        ("post-cap", "lots", "not a number of posts"),
        ("post-cap", "4", "lower than the minimum"),
        ("post-cap", "0", "off"),
    ],
)
async def test_limits_on_posts_are_checked(server, setting, value, words):
    party = await Party.create(server, "trio", settings={"post-minimum": "5"})
    assert words in (await party.tool("settings", setting=setting, value=value)).text


async def test_the_host_approves_whoever_comes_from_the_waiting_list(server):
    party = await small(server, approve_replacements="on")
    first, second, leaver = server.add_member("First"), server.add_member("Second"), party.plain[0]
    for member in (first, second):
        await member.slash(server.lobby, "join")
    await leaver.press(await leaver.slash(party.town, "leave"), "Give up my seat")
    offer = first.reads()[-1]
    assert "asked the host" in (await first.press(offer, "Accept")).text
    await party.host.press(server.owner.reads(party.log)[-1], "Refuse")
    assert ("not approved you" in last_dm(first), "🚫" in (await first.press(offer, "Accept")).text) == (True, True)
    await second.press(second.reads()[-1], "Accept")
    assert "Your role" not in text_of(second.reads()[1:])
    await server.restart()
    await party.host.press(server.owner.reads(party.log)[-1], "Approve")
    assert f"You take over from {leaver.name}" in last_dm(second)


async def test_the_host_reads_a_last_gasp_first(server):
    party = await small(server, gasp_review="on", last_gasp="1h")
    await party.lynch(dead := party.plain[0])

    async def gasp(text):
        return await dead.press(await dead.slash(None, "lastgasp", text=text), "Post it")

    assert "reads your last gasp first" in (await gasp("I was the Cop, see my card")).text
    await party.host.press(held := server.owner.reads(party.log)[-1], "Send it back", "No cards, please.")
    assert "No cards, please." in last_dm(dead)
    assert "🚫" in (await party.host.press(held, "Post it")).text
    await gasp("Avenge me")
    assert "Avenge me" not in text_of(party.posts())
    await server.wait(HOUR + 5)
    assert ("Avenge me" in text_of(party.posts()), "see my card" in text_of(party.posts())) == (True, False)
    assert "is posted" in last_dm(dead)


async def test_an_approved_gasp_is_its_authors_to_erase(server):
    party = await small(server, gasp_review="on", last_gasp="1h")
    await party.lynch(dead := party.plain[0])
    await dead.press(await dead.slash(None, "lastgasp", text="Avenge me"), "Post it")
    await party.host.press(server.owner.reads(party.log)[-1], "Post it")
    assert "Avenge me" in party.posts()[-1].text
    await party.confirmed("end")
    await server.wait(5)
    await erase(dead)
    assert "Avenge me" not in everything(server)


async def test_sign_ups_and_open_seats_are_announced_with_a_ping(server):
    news, role = server.guild.create_text_channel("news"), server.guild.create_role("players", mentionable=True)
    assert "🚫" in (await server.add_member("Nobody").slash(server.lobby, "host server", announce_in=news)).text
    assert (
        "with a ping for" in (await server.owner.slash(server.lobby, "host server", announce_in=news, ping=role)).text
    )
    party = await small(server)
    await Party.create(server, "trio", practice=True)
    waiting = await Party.create(server, "trio")
    await server.wait(10)
    _, signup = server.owner.reads(news)
    assert ("Sign-up" in signup.title, signup.content) == (True, f"<@&{role.id}>")
    assert server.backend.messages[news.id][signup.id].mention_role_ids == [role.id]
    assert "✅" in (await server.add_member("Late").press(signup, "Join")).text
    assert "Late" in waiting.posts()[0].text
    leaver = party.plain[0]
    for _ in range(2):
        await leaver.press(await leaver.slash(party.town, "leave"), "Give up my seat")
        await leaver.slash(party.town, "join")
    assert [post.title for post in server.owner.reads(news)[2:]] == ["A seat is open in Mountainous game 1"]
    assert "not announced" in (await server.owner.slash(server.lobby, "host server", announce=False)).text


async def test_a_channel_that_takes_no_announcement_holds_up_no_game(server):
    news = server.guild.create_text_channel("news")
    server.env.inject_error("POST", f"/channels/{news.id}/messages", status=403, code=50013)
    assert (
        "cannot post in that channel" in (await server.owner.slash(server.lobby, "host server", announce_in=news)).text
    )
    await server.owner.slash(server.lobby, "host server", announce_in=news)
    party = await small(server)
    server.backend.delete_channel(news.id)
    await ban(server, party.plain[0])
    assert "could not post this game's announcement" in last_dm(party.host)
    assert query(server, "select id from outbox where status = 'pending'") == []


async def test_a_house_rule_keeps_a_name_that_a_setting_has_since_taken(server):
    file = ("cafe.toml", cafe("[house_rules.plain-kill]", "[house_rules.twilight]").encode())
    await server.owner.slash(server.lobby, "setup add", file=file)
    party = await Party.in_pregame(server, "cafe", size=5, settings={"twilight": "on"})
    await party.lynch(party.plain[0])
    assert ("Nobody carries the kill" in (await party.from_the_opening("Rules")).text, party.phase) == (True, "night 1")


async def test_a_silence_that_the_cap_enforces_gets_no_prod(server):
    party = await small(server, post_cap="1", prod_after="12h")
    await (talker := party.plain[0]).say(party.town, "one")
    await party.wait_out()
    await party.confirmed("advance")
    await server.wait(11 * HOUR)
    assert "quiet" not in text_of(talker.reads())


async def test_the_minimum_leaves_out_a_pause_and_is_undone_with_its_dusk(server):
    party = await small(server, post_minimum="1", prod_tally="on", prod_after="off")
    await party.tool("pause")
    await server.wait(30 * HOUR)
    await party.tool("resume")
    await party.confirmed("advance")
    assert "Prodded" not in text_of(party.posts())
    for _ in range(2):
        await party.confirmed("undo")
        await party.wait_out()
    assert ("(prod 1)" in party.post("Prodded").text, "replacement" in text_of(party.players[0].reads())) == (
        True,
        False,
    )


async def test_an_applicant_hears_that_the_seat_is_kept_and_can_ask_again(server):
    party = await small(server, approve_replacements="on")
    applicant, leaver = server.add_member("First"), party.plain[0]
    await applicant.slash(server.lobby, "join")
    for _ in range(2):
        await leaver.press(await leaver.slash(party.town, "leave"), "Give up my seat")
        await applicant.press(applicant.reads()[-1], "Accept")
        assert "Do you approve?" in server.owner.reads(party.log)[-1].text
        await leaver.slash(party.town, "join")
        assert "no longer open" in last_dm(applicant)


async def test_a_gasp_that_still_waits_is_posted_at_the_end(server):
    party = await small(server, gasp_review="on", last_gasp="1h")
    await party.lynch(dead := party.plain[0])
    await dead.press(await dead.slash(None, "lastgasp", text="Avenge me"), "Post it")
    await party.confirmed("end")
    assert text_of(party.posts()).count("Avenge me") == 1


async def test_an_applicant_who_is_invited_instead_is_not_told_that_the_seat_has_gone(server):
    party = await small(server, approve_replacements="on")
    newcomer, leaver = server.add_member("First"), party.plain[0]
    await newcomer.slash(server.lobby, "join")
    await leaver.press(await leaver.slash(party.town, "leave"), "Give up my seat")
    await newcomer.press(newcomer.reads()[-1], "Accept")
    await party.replace(leaver, newcomer)
    assert (newcomer.can(party.town, "send_messages"), "no longer open" in text_of(newcomer.reads())) == (True, False)


async def test_someone_revived_late_in_a_day_is_let_off_its_minimum(server):
    settings = {"post-minimum": "1", "prod-after": "off"}
    party = await HostedParty.dealt(server, "Mafia Goon", townies=5, settings=settings)
    await party.change(party.dev, "Kill")
    for _ in range(3):
        await party.confirmed("advance")
    for player in party.living[1:]:
        await player.say(party.town, "Hello")
    await server.wait(party.seconds_left - 600)
    await party.take_back("Kill")
    await party.wait_out()
    (prod,) = [post.text for post in party.posts() if "Prodded" in post.text]
    assert ("Ada" in prod, "Dev" in prod) == (True, False)


async def test_a_hammered_player_is_not_prodded_in_their_twilight(server):
    party = await small(server, twilight="10m", post_minimum="1", prod_after="off")
    victim, lurker = party.plain[:2]
    for player in set(party.living) - {victim, lurker}:
        await player.say(party.town, "Hello")
    await server.wait(30 * HOUR)
    await party.lynch(victim)
    (prod,) = [post.text for post in party.posts() if "Prodded" in post.text]
    assert (lurker.name in prod, victim.name in prod) == (True, False)
