"""Both setups from the sign-up to the reveal: what each person sees, and what each must not."""

import pytest

from tests.support.party import FATES, HOUR, Party, ready, text_of


def since(member, mark, channel=None):
    return [message for message in member.reads(channel) if message.id > mark]


def speakers(party, channel):
    everyone = [*party.players, party.host]
    return [member for member in everyone if member.can(channel, "send_messages")]


async def test_corruption_to_a_town_win_with_a_restart_in_every_phase(server):
    onlooker = server.add_member("Onlooker")
    party = await Party.create(server)
    await server.restart()
    await party.join(*(server.add_member(name) for name in ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]))
    await party.tool("start")

    opening = text_of(onlooker.reads(party.town))
    assert all(words in opening for words in ("Town (7)", "Mafia Goon ×2", "Then cards come by DM"))
    assert (await party.from_the_opening("Cards")).text.count("Your role is") == 6
    assert sorted(party.phase_post.pings) == sorted(player.id for player in party.players)
    assert speakers(party, party.town) == [party.host]
    gus, gia = party.mafia
    assert speakers(party, party.den) == [gus, gia, party.host]
    for player in party.players:
        assert ("Mafia Goon" in text_of(player.reads())) == (player in (gus, gia))
        assert player.can(party.den, "view_channel") == (player in (gus, gia))
    assert "Everyone can read this channel once the game is over" in text_of(gus.reads(party.den))

    await server.restart()
    menu = await gus.pick(gus.reads(party.den)[-1], "Which role is absent?", "Jailkeeper")
    assert [option["description"] for option in menu.controls[0]["options"]] == [
        "Corrupted Tracker: Sees every target visit the Mafia's victim.",
        "Weak Quack Doctor: Saves nobody, and dies on visiting Mafia.",
        "Corrupted RoleCop: Always hears Vanilla, while you get the true result.",
    ]
    menu = await gus.pick(menu, "Which role is corrupted?", "RoleCop")
    assert party.state["choice"] is None
    await gus.pick(menu, "Which role is partly corrupted?", "Doctor")
    await gus.say(party.den, "the doctor is weak")
    for player in party.players:
        assert party.phase == "pregame 0"
        await ready(player, party.phase_post)

    cop, doctor, tracker = map(party.holder, ("corrupted-rolecop", "weak-doctor", "tracker"))
    assert "Your role is Doctor," in doctor.reads()[-1].text
    assert "Your role is RoleCop," in cop.reads()[-1].text
    assert all(len(player.reads()) == 3 for player in party.players)
    assert speakers(party, party.town) == [*party.players, party.host]
    assert speakers(party, party.den) == [party.host]

    await server.restart()
    await party.lynch(gus)
    assert f"{gus.name} is lynched. They were Mafia Goon." in party.post("Day 1 is over").text
    assert not gus.can(party.den, "view_channel")
    assert speakers(party, party.town) == [party.host]
    assert party.phase_post.pings == []

    victim, mark = party.plain[0], party.phase_post.id
    await server.restart()
    await gia.pick(gia.reads(party.den)[-1], "Kill", victim.name)
    await tracker.pick(tracker.reads()[-1], "Track", gia.name)
    assert f"investigate {doctor.name}" in (await cop.slash(None, "act", player=doctor.name)).text
    await doctor.say(None, f"protect {gia.name.lower()}")
    assert f"protect {gia.name}" in doctor.reads()[-1].text
    assert since(onlooker, mark, party.town) == []
    assert "result" not in text_of(tracker.reads() + cop.reads())
    before_dawn = {player: len(player.reads()) for player in party.living}
    for player in party.living:
        await ready(player, party.phase_post)

    flips = {victim.name: "Vanilla Townie", doctor.name: "Town Weak Doctor (Partly Corrupted Doctor)"}
    assert party.post("Night 1 is over").text.splitlines()[1:] == [
        f"⚰️ {name} died. They were {flips[name]}." for name in sorted(flips)
    ]
    assert all(len(player.reads()) == count + 1 for player, count in before_dawn.items())
    assert f"result on {gia.name}: Visited {victim.name}" in tracker.reads()[-1].text
    assert f"result on {doctor.name}: Vanilla" in cop.reads()[-1].text
    assert f"intercepted result on {doctor.name}: Weak Doctor" in text_of(gia.reads(party.den))
    assert cop.name not in text_of(gia.reads(party.den))
    assert "intercepted" not in text_of(gus.reads()) + (await gus.slash(None, "role")).text
    assert "last gasp" not in victim.reads()[-1].text
    assert sorted(party.phase_post.pings) == sorted(player.id for player in party.living)
    assert f"Visited {victim.name}" in (await tracker.press(party.phase_post, "My role")).text
    assert f"{cop.name} (Corrupted RoleCop)" in party.log_text()
    assert not any(player.can(party.log, "view_channel") for player in party.players)

    await party.lynch(gia)
    await server.restart()
    reveal = text_of(onlooker.reads(party.town)[-3:-1])
    assert "Town wins" in reveal
    assert f"{cop.name}: Corrupted RoleCop" in reveal
    assert "Jailkeeper absent, RoleCop corrupted, Doctor partly corrupted (Weak Doctor), Tracker normal" in reveal
    assert f"investigate {doctor.name}: Vanilla (false)" in reveal
    assert speakers(party, party.town) == [*party.players, party.host]
    assert "the doctor is weak" in text_of(onlooker.reads(party.den))
    assert speakers(party, party.den) == []


async def test_corruption_to_a_mafia_win_with_a_prisoner_and_a_carrier(server):
    party = await Party.in_pregame(server)
    gus, gia = party.mafia
    fates = {"absent": "Doctor", "corrupted": "Jailkeeper", "partly corrupted": "Tracker", "prisoner": gus.name}
    assert f"with {gus.name} as prisoner" in (await party.choose(fates)).text
    await party.wait_out()
    jailer = party.holder("corrupted-jailkeeper")
    await party.vote(party.plain, gus)
    await party.wait_out()
    assert "Nobody is lynched: there is no majority." in party.post("Day 1 is over").text

    await jailer.say(None, party.plain[0].name)
    await party.kill(party.plain[1])
    assert "Nobody died." in party.post("Night 1 is over").text
    await party.lynch(party.plain[0])

    victim, panel = party.plain[0], gus.reads(party.den)[-1]
    await jailer.say(None, gia.name)
    assert "Pick whom to kill first" in (await gus.pick(panel, "Who makes the kill", gia.name)).text
    await gus.pick(panel, "Kill", victim.name)
    await gus.pick(panel, "Who makes the kill", gia.name)
    for shown in (gia.reads()[-1], next(post for post in gia.reads(party.den) if post.id == panel.id)):
        assert f"kill {victim.name}, with {gia.name} as the killer" in shown.text
    await party.wait_out()
    assert victim not in party.living

    await party.lynch(party.plain[0])
    await party.kill(party.plain[0])
    await party.lynch(jailer)
    assert f"Mafia wins\nThey equal the rest.\nWinners: {gus.name}, {gia.name}" in party.post("🏁").text
    assert "over" in (await gus.slash(party.town, "vote", player=gia.name)).text


async def test_two_uc_to_a_town_win_with_a_sacrifice_and_last_gasps(server):
    party = await Party.in_pregame(server, "two-uc")
    assert "Mafia (5 to 6)" in party.post("begins").text
    founders = party.mafia
    panel = founders[0].reads(party.den)[-1]
    assert "Only the Dumb UC's target leaks" in panel.controls[0]["options"][0]["description"]
    await founders[0].pick(panel, "Choose", "Both names")
    await founders[1].pick(panel, "Choose", "Extra member")
    await server.restart()
    await party.wait_out()
    (recruit,) = (player for player in party.mafia if player not in founders)
    assert recruit.can(party.den, "send_messages")
    uc, dumb, medic, vigilante = map(party.holder, ("uc", "dumb-uc", "medic", "vigilante"))
    assert uc.reads()[-1].markdown == dumb.reads()[-1].markdown

    await party.vote(party.living[:11], "No Lynch")
    assert party.phase == "day 1"
    await server.restart()
    await party.wait_out()
    assert "Nobody is lynched: No Lynch has the most votes." in party.post("Day 1 is over").text

    lamb, civilian = founders[0], party.plain[0]
    assert uc.reads()[-1].markdown == dumb.reads()[-1].markdown
    assert "You hold 0 kills" in vigilante.reads()[-1].text
    assert "no kill in stock" in (await vigilante.slash(None, "act", player=lamb.name)).text
    await uc.say(None, recruit.name)
    await dumb.say(None, civilian.name)
    await lamb.pick(await lamb.slash(party.den, "sacrifice"), "Sacrifice", "Medic")
    await server.restart()
    await party.wait_out()
    assert party.post("Night 1 is over").text.endswith(f"⚰️ {lamb.name} died. They were Medic.")
    assert f"on {recruit.name}: GUILTY" in uc.reads()[-1].text
    assert f"on {civilian.name}: GUILTY" in dumb.reads()[-1].text
    assert "You hold 1 kill." in vigilante.reads()[-1].text
    assert recruit.reads(party.den)[-1].text == f"🕵️ Night 1 leak: {civilian.name}"
    assert not lamb.can(party.den, "view_channel")

    await lamb.say(None, "I protected @everyone, **honest**")
    preview = lamb.reads()[-1]
    assert "honest" not in text_of(party.posts())
    await server.restart()
    await lamb.press(preview, "Post it")
    assert party.post("The last gasp of").body == "> I protected @\u200beveryone, \\*\\*honest\\*\\*"
    assert "answered" in (await lamb.press(preview, "Post it")).text
    assert "You have used your last gasp" in (await lamb.slash(None, "lastgasp", text="again")).text

    await party.lynch(recruit)
    assert "no last gasp" in (await recruit.slash(None, "lastgasp", text="hello")).text
    await vigilante.pick(vigilante.reads()[-1], "Shoot", founders[1].name)
    await medic.say(None, uc.name)
    await uc.say(None, founders[2].name)
    await party.kill(civilian)
    assert "BOTCHED" in uc.reads()[-1].text
    assert "You hold 0 kills" in vigilante.reads()[-1].text
    await server.wait(12 * HOUR + 1)
    assert "has run out" in civilian.reads()[-1].text
    assert "has run out" in (await civilian.slash(None, "lastgasp", text="late")).text

    for founder in founders[2:]:
        await party.lynch(founder)
        if party.phase.startswith("night"):
            await party.wait_out()
    reveal = party.post("🏁 Town wins").text
    assert f"{dumb.name}: Dumb UC" in reveal
    assert f"{lamb.name}: Mafia, shown as Medic" in reveal
    assert "Pre-game choice: Extra member" in reveal


async def test_two_uc_to_a_mafia_win_through_each_kind_of_tie(server):
    party = await Party.on_day_one(server, "two-uc")
    one, two, three, four, *_ = party.plain

    async def day(*votes):
        for voter, target in votes:
            await party.vote([voter], target)
        forecast = (await one.slash(party.town, "votes")).text
        await party.wait_out()
        return forecast, party.post("is over").text

    forecast, result = await day((one, two), (two, one))
    assert "If the day ended now: Nobody would be lynched: players are tied on top." in forecast
    assert "Nobody is lynched: players are tied on top." in result
    await party.kill(party.plain[-1])
    _, result = await day((one, two), (two, one), (three, "No Lynch"))
    assert "Nobody is lynched: players are tied on top." in result
    await party.kill(party.plain[-1])
    _, result = await day()
    assert "Nobody is lynched: there are no votes." in result
    await party.kill(party.plain[-1])
    forecast, result = await day((one, four), (two, "No Lynch"))
    assert f"{four.name} would be lynched, as a tie with No Lynch goes against the player" in forecast
    assert f"{four.name} is lynched, as a tie with No Lynch goes against the player. They were Regular Civ." in result

    gasp = await four.press(four.reads()[-1], "Write my last gasp", typing="It was a tie!")
    await four.press(gasp, "Post it")
    assert "It was a tie!" in party.posts()[-1].text
    for _ in range(3):
        await party.kill(party.plain[0])
        await party.lynch(last := party.plain[0])
    assert "Mafia wins" in party.post("🏁").text
    assert "over" in (await last.slash(None, "lastgasp", text="too late")).text


async def test_a_quiet_game_is_warned_and_then_drawn(server):
    party = await Party.on_day_one(server)
    warned = []
    for _ in range(6):
        warned.append("the game is a draw" in party.phase_post.text)
        await party.wait_out()
    assert warned == [False, False, False, False, True, True]
    assert "The game is a draw" in party.post("🏁").text


@pytest.mark.parametrize("by_button", [True, False])
async def test_the_mafia_may_leave_the_choice_to_chance(server, by_button):
    party = await Party.in_pregame(server)
    gus = party.mafia[0]
    if by_button:
        assert "absent" in (await gus.press(gus.reads()[-1], "Pick at random")).text
    outsider = next(player for player in party.players if player not in party.mafia)
    assert "Only the team" in (await outsider.slash(None, "choose")).text
    await party.wait_out()
    assert "Your team chose:" in gus.reads()[-1].text
    assert len(party.plain) == len(FATES) + 1
    assert "choice is final" in (await gus.slash(None, "choose")).text
