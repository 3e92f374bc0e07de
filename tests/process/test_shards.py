"""Two processes on PostgreSQL. The game's channels are on shard 1, and its DMs on shard 0."""

import asyncio
import signal

import pytest

from tests.support.bridge import Fleet, until
from tests.support.chaos.game import ID
from tests.support.chaos.ledger import now

pytestmark = pytest.mark.postgres
DMS, CHANNELS = 0, 1
HOUR = 3_600_000
by_signal = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="it freezes a process by a signal")
either_process = pytest.mark.parametrize("victim", [DMS, CHANNELS], ids=["the DMs' process", "the channels' process"])


@pytest.fixture
def shard_count():
    return 2


@pytest.fixture
def bot(new_process):
    return new_process(Fleet, heartbeat_seconds=0.2, inputs_per_minute=1000)


@pytest.fixture
def spare(new_process):
    return new_process(shard_count=2, shards=CHANNELS, heartbeat_seconds=0.2)


async def stand_by(spare):
    spare.launch("run")
    await until(lambda: "Standing by" in spare.output)


def goons(game, bridge):
    return [player for player in game.players if player.can(bridge.channel(game.guild_id, "mafia-1"), "view_channel")]


@either_process
async def test_a_whole_game_survives_a_kill_in_the_middle_of_dawn(game, bridge, bot, victim):
    await game.reach("night 1")
    player, target = game.typed_order()
    game.ledger.say(player, ID, "order", None, target, "Night 1", target)
    held = bridge.faults.add("hold", f"POST /channels/{game.players[4].dm}/messages", after=True, holding="survived")
    await game.advance()
    await until(lambda: held.hits)
    await bot[victim].kill()
    bridge.forget_nonces()
    held.release()

    # The survivor finishes the dawn alone.
    await until(lambda: all("You survived Night 1" in player.reads()[-1].text for player in game.players))
    await bot.start()
    for day, goon in enumerate(goons(game, bridge), 2):
        await game.settle()
        for voter in [
            player for player in game.players if player.can(game.town, "send_messages") and player is not goon
        ][:5]:
            ask = voter.slash(game.town, "vote", player=goon.name)
            await game.ledger.asked(voter, ID, "vote", ask, f"Day {day}", goon.name)
        await game.sees(f"Day {day} is over")
        if game.stored("status") == "running":
            await game.advance()

    await game.sees("The story of the game")
    assert await game.findings() == []
    assert [ending["outcome"]["side"] for ending in game.events("GameEnded")] == ["town"]
    assert len(game.events("Ordered")) == len(game.posts("Night 1 is over")) == 1
    for player in game.players:
        assert sum("You survived Night 1" in seen.text for seen in player.reads()) == 1


@either_process
async def test_a_deadline_waits_for_both_shards_to_catch_up(game, bot, victim):
    await game.reach("night 1")
    await game.heartbeat_after_the_opening()
    player, target = game.typed_order()
    await bot[victim].kill()
    game.set_deadline(deadline := game.heartbeat + 2000)
    order = game.ledger.say(player, ID, "order", None, target, "Night 1", target)
    await until(lambda: now() > deadline + 4000)
    assert game.phases()[-1] == "night 1"

    await bot.start()
    await game.sees("Night 1 is over")
    last = bot.query("SELECT kind, input_id FROM commands ORDER BY id")[-2:]
    assert last == [("Act", order), ("EndPhase", None)]


async def test_a_deadline_waits_while_shard_0_is_off_the_gateway(game, bridge):
    await game.reach("day 1")
    await game.heartbeat_after_the_opening()
    bridge.gateway.open.clear()
    bridge.gateway.drop(shard=DMS, politely=True)
    await until(lambda: game.bot.query("SELECT 1 FROM shards WHERE listener IS NULL"))
    game.set_deadline(deadline := game.heartbeat + 1000)
    await until(lambda: now() > deadline + 4000)
    assert "Your vote is on Bruno" in (await game.vote(*game.players[:2])).text

    bridge.gateway.open.set()
    assert "Bruno (1): Ada" in (await game.sees("Day 1 is over")).text


async def test_outages_that_overlap_are_given_back_once(game, bot):
    await game.reach("day 1")
    await bot.end()
    game.let_time_pass(10 * HOUR)
    deadline, heartbeat = game.stored("deadline_at"), game.heartbeat

    await bot[CHANNELS].start()
    await game.vote(*game.players[:2])
    launched = now()
    await bot.start()
    assert await game.findings() == []
    assert launched - heartbeat <= game.stored("deadline_at") - deadline <= now() - heartbeat
    assert len(game.posts("I was away for 10h")) == 1


async def test_a_failure_to_catch_up_does_not_cost_the_time_that_a_shard_has_been_down(game, bridge, bot):
    await game.reach("day 1")
    await bot.end()
    await bot[CHANNELS].start()
    await until(lambda: game.stored("behind_since"))
    game.let_time_pass(10 * HOUR)
    broken = bridge.faults.add(429, "GET /channels/*/messages", retry_after=60)
    assert "Discord did not answer" in (await game.vote(*game.players[:2])).text
    assert broken.hits == 1

    assert "Your vote is on Bruno" in (await game.vote(*game.players[:2])).text
    assert HOUR - 120_000 < game.stored("deadline_at") - now() < HOUR + 2000


@by_signal
async def test_a_deadline_does_not_pass_while_the_process_with_the_dms_is_frozen(game, bot):
    await game.reach("night 1")
    player, target = game.typed_order()
    bot[DMS].signal(signal.SIGSTOP)
    order = game.ledger.say(player, ID, "order", None, target, "Night 1", target)
    game.set_deadline(now() + 200)
    await asyncio.sleep(7)
    assert game.phases()[-1] == "night 1"

    bot[DMS].signal(signal.SIGCONT)
    await game.sees("Night 1 is over")
    assert bot.query("SELECT input_id FROM commands WHERE kind = 'Act'") == [(order,)]


async def test_a_night_does_not_end_over_an_order_that_lies_unread(game, bot):
    await game.reach("night 1")
    await game.decline_the_kill()
    player, target = game.typed_order()
    await bot[DMS].kill()
    order = game.ledger.say(player, ID, "order", None, target, "Night 1", target)
    post = next(post for post in reversed(game.posts("Night 1")) if "Ready" in post.buttons)
    for each in game.players:
        await each.press(post, "Ready")

    await game.sees("Night 1 is over")
    assert bot.query("SELECT input_id FROM commands WHERE kind = 'Act'") == [(order,)]


async def test_inputs_that_race_through_both_processes_end_one_night(game):
    await game.reach("night 1")
    post = next(post for post in reversed(game.posts("Night 1")) if "Ready" in post.buttons)
    await game.decline_the_kill()
    panels = [post if place % 2 else player.reads()[-1] for place, player in enumerate(game.players)]
    asks = [player.press(panel, "Ready") for player, panel in zip(game.players, panels, strict=True)]
    await asyncio.gather(*asks)

    assert await game.findings() == []
    assert len(game.events("Readied")) == 9
    assert game.phases()[-2:] == ["night 1", "day 2"]


async def test_a_spare_process_takes_over_a_shard_and_its_deadline(game, bridge, bot, spare):
    await game.reach("day 1")
    await stand_by(spare)
    assert bridge.gateway.identified[CHANNELS] == 1
    await bot[CHANNELS].kill()
    game.type_vote(*game.players[:2])
    game.set_deadline(now() + 1000)

    assert "Bruno (1): Ada" in (await game.sees("Day 1 is over")).text
    assert game.phases()[-2:] == ["day 1", "night 1"]


@by_signal
async def test_a_frozen_process_that_wakes_to_find_itself_replaced_stops(game, bridge, bot, spare):
    await game.reach("day 1")
    await stand_by(spare)
    bot[CHANNELS].signal(signal.SIGSTOP)
    # What the server does by itself after half a minute of silence.
    holder = "SELECT pid FROM pg_locks WHERE objid::bigint = (SELECT listener FROM shards WHERE id = 1)"
    bot.query(f"SELECT pg_terminate_backend(({holder}))")
    await until(lambda: bridge.gateway.identified[CHANNELS] == 2)
    game.type_vote(*game.players[:2])
    await game.sees("Ada votes Bruno")

    bot[CHANNELS].signal(signal.SIGCONT)
    assert await bot[CHANNELS].exit_status() == 1
    assert "another process is running shard 1" in bot[CHANNELS].output
    assert await game.findings() == []
    assert game.posts("cannot save") == []


async def test_both_outlast_a_crash_of_the_database(game, bot, cluster):
    await game.reach("day 1")
    ada, bruno, chloe = game.players[:3]
    deadline = game.stored("deadline_at")
    cluster.crash()
    try:
        began = now()
        assert "I could not save that" in (await game.vote(chloe, bruno)).text
        game.type_vote(ada, bruno)
        await game.sees("It counts only once I confirm it")
        length = now() - began
    finally:
        cluster.start()

    await game.sees("Ada votes Bruno")
    assert await game.findings() == []
    assert len(game.events("Voted")) == 1
    assert game.stored("deadline_at") >= deadline + length


async def test_only_the_process_with_shard_0_syncs_commands(bridge, bot):
    syncs = []
    bridge.rest.listeners.append(lambda effect: effect.method == "PUT" and syncs.append(effect.path))
    await bot[CHANNELS].start()
    assert syncs == []
    await bot[DMS].start()
    assert len(syncs) == 1


async def test_processes_must_agree_on_the_number_of_shards(bridge, bot, new_process):
    await bot[DMS].start()
    odd = new_process(shard_count=3, shards=2)
    assert await odd.command("run") == 1
    assert "another process runs with shard_count = 2, and this one has 3" in odd.output
    assert bridge.gateway.identifies == 1
