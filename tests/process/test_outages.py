"""Time in which players could not be heard is given back, and what they typed in it counts."""

import asyncio
import signal

import pytest

from tests.support.bridge import until
from tests.support.chaos.game import ID
from tests.support.chaos.ledger import now

HOUR = 3_600_000


async def test_a_long_outage_extends_the_deadline_by_its_length_and_resolves_nothing(game, bot):
    await game.reach("day 1")
    ada, bruno = game.players[:2]
    await bot.kill()
    game.let_time_pass(10 * HOUR)
    deadline, heartbeat = game.stored("deadline_at"), game.heartbeat
    # More than a page of history comes before the vote.
    for number in range(120):
        game.ledger.say(bruno, ID, "chat", game.town, f"Is anyone there? {number}", "Day 1")
    game.type_vote(ada, bruno)

    launched = now()
    await bot.start()
    assert await game.findings() == []
    assert launched - heartbeat <= game.stored("deadline_at") - deadline <= now() - heartbeat
    assert game.phases() == ["pregame 0", "day 1"]
    assert len(game.posts("Ada votes Bruno")) == len(game.posts("I was away for 10h")) == 1


async def test_an_overdue_night_takes_typed_orders_first_and_the_day_runs_in_full(game, bot):
    await game.reach("night 1")
    await game.heartbeat_after_the_opening()
    player, target = game.typed_order()
    await bot.kill()
    game.set_deadline(game.heartbeat + 500)
    game.let_time_pass(10 * HOUR)
    order = game.ledger.say(player, ID, "order", None, target, "Night 1", target)

    await bot.start()
    await game.sees("Night 1 is over")
    await game.settle()
    last = bot.query("SELECT kind, input_id FROM commands ORDER BY id")[-2:]
    assert [tuple(row) for row in last] == [("Act", order), ("EndPhase", None)]
    assert game.phases()[-2:] == ["night 1", "day 2"]
    assert game.stored("deadline_at") - game.stored("opened_at") >= HOUR


@pytest.mark.parametrize("resumable", [True, False], ids=["resumed", "session lost"])
async def test_no_deadline_passes_while_the_gateway_is_down(game, bridge, resumable):
    await game.reach("day 1")
    await game.heartbeat_after_the_opening()
    bridge.gateway.open.clear()
    bridge.gateway.drop(resumable=resumable)
    await until(lambda: bridge.gateway.waiting)
    # By the time that the vote is typed, only the extension can save it.
    game.set_deadline(deadline := game.heartbeat + 1000)
    await until(lambda: now() > deadline + 2500)
    game.type_vote(*game.players[:2])
    assert game.phases()[-1] == "day 1"

    bridge.gateway.open.set()
    assert "Bruno (1): Ada" in (await game.sees("Day 1 is over")).text
    assert (bridge.gateway.resumes, bridge.gateway.identifies) == ((1, 1) if resumable else (0, 2))


async def test_a_resumed_session_is_sent_what_it_missed_and_reads_no_history(game, bridge):
    await game.reach("day 1")
    reads = []
    bridge.rest.listeners.append(lambda effect: effect.method == "GET" and reads.append(effect.path))
    bridge.gateway.drop(politely=True)
    game.type_vote(*game.players[:2])

    assert await game.findings() == []
    assert (bridge.gateway.resumes, reads) == (1, [])
    assert game.posts("Ada votes Bruno")


async def test_a_session_is_still_resumed_after_attempts_that_fail(game, bridge, bot):
    await game.reach("day 1")
    gateway = bridge.gateway
    gateway.refusing = True
    gateway.drop(politely=True)
    await until(lambda: "Attempting a reconnect" in bot.output)
    gateway.refusing, gateway.cuts = False, 1
    game.type_vote(*game.players[:2])

    await game.sees("Ada votes Bruno")
    assert (gateway.cuts, gateway.resumes, gateway.identifies) == (0, 1, 1)


async def test_one_process_can_run_several_shards_and_their_number_can_change(game, bridge, bot, new_process):
    await game.reach("night 1")
    player, target = game.typed_order()
    await bot.kill()
    game.let_time_pass(HOUR)
    deadline = game.stored("deadline_at")

    bridge.shard_count = bridge.gateway.shard_count = 2
    game.bot = new_process(shard_count=2, heartbeat_seconds=0.2)
    await game.bot.start()
    game.ledger.say(player, ID, "order", None, target, "Night 1", target)
    assert await game.findings() == []
    assert HOUR <= game.stored("deadline_at") - deadline < HOUR + 60_000
    assert len(game.events("Ordered")) == 1


async def test_what_is_typed_during_a_second_outage_in_the_middle_of_catching_up(game, bridge, bot):
    await game.reach("day 1")
    await bot.kill()
    history_was_read = bridge.faults.add("hold", "GET /guilds/*/members/*")
    await bot.start()
    await until(lambda: history_was_read.hits)
    bridge.gateway.drop(resumable=False)
    game.type_vote(*game.players[:2])
    await until(lambda: bridge.gateway.connected)
    back = now()
    await until(lambda: game.heartbeat > back)

    history_was_read.release()
    assert await game.findings() == []
    assert game.posts("Ada votes Bruno")


async def test_an_edit_in_the_middle_of_catching_up(game, bridge, bot):
    await game.reach("day 1")
    ada = game.players[0]
    await bot.kill()
    post = game.ledger.say(ada, ID, "chat", game.town, "I am the Doctor.", "Day 1")
    being_read = bridge.faults.add("hold", f"GET /channels/{game.town}/messages", after=True)
    await bot.start()
    await until(lambda: being_read.hits)
    game.ledger.edit(ada, game.town, post, "I am nobody.")
    await ada.slash(None, "setups")

    being_read.release()
    await game.sees("Ada edited")
    assert await game.findings() == []


async def test_the_outage_lasts_for_as_long_as_history_cannot_be_read(game, bridge, bot):
    await game.reach("day 1")
    await bot.kill()
    broken = bridge.faults.add(503, "GET /channels/*/messages", times=float("inf"))
    await bot.start()
    await until(lambda: broken.hits)
    deadline, stuck = game.stored("deadline_at"), now()
    await until(lambda: now() > stuck + 2000)
    tries = broken.hits
    await until(lambda: broken.hits > tries and "could not catch up yet" in bot.output)

    broken.release()
    assert await game.findings() == []
    assert game.stored("deadline_at") >= deadline + 2000


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="it freezes a process by a signal")
async def test_a_machine_that_slept_has_had_an_outage(game, bot):
    await game.reach("day 1")
    deadline = game.stored("deadline_at")
    bot.signal(signal.SIGSTOP)
    await asyncio.sleep(7)
    bot.signal(signal.SIGCONT)
    assert await game.findings() == []
    assert game.stored("deadline_at") >= deadline + 6900
