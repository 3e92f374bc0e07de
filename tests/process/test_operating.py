"""Stopping, backing up, and what the log gives away."""

import asyncio
import os
import re
import signal

import pytest

from tests.support.bridge import TOKEN, BotProcess, until
from tests.support.chaos.game import SEND

by_signal = pytest.mark.skipif(os.name == "nt", reason="there, SIGTERM is a kill")


@by_signal
@pytest.mark.parametrize("process_kind", [BotProcess])
async def test_sigterm_finishes_what_is_in_hand(game, bridge, bot):
    await game.reach("day 1")
    ada, bruno = game.players[:2]
    slow = bridge.faults.add("hold", "POST /interactions/*", after=True)
    vote = game.vote(ada, bruno)
    await until(lambda: slow.hits)
    bot.signal(signal.SIGTERM)
    await until(lambda: "Stopping" in bot.output)
    slow.release()

    assert await bot.exit_status() == 0
    assert "Your vote is on Bruno" in vote.answer.text
    assert bot.output.endswith("Stopped\n")
    assert not bot.database.with_name("lastgasp.db-wal").exists()
    await bot.start()
    assert await game.findings() == []
    assert len(game.posts("Ada votes Bruno")) == 1


@by_signal
@pytest.mark.parametrize("process_kind", [BotProcess])
async def test_sigterm_does_not_wait_for_a_request_that_hangs(game, bridge, bot):
    await game.reach("day 1")
    hung = bridge.faults.add("hold", SEND, after=True)
    await game.vote(*game.players[:2])
    await until(lambda: hung.hits)
    bot.signal(signal.SIGTERM)
    while bot.running:
        game.type_vote(*game.players[2:4])
        await asyncio.sleep(0.3)

    assert await bot.exit_status() == 0
    await bot.start()
    assert await game.findings() == []


async def test_a_backup_taken_in_play_can_be_restored(game, bot, new_process):
    await game.reach("day 1")
    ada, bruno, chloe = game.players[:3]
    await game.vote(ada, bruno)
    backup = asyncio.create_task(new_process().command("backup", "copy.db"))
    while not backup.done():
        assert "Chloe" in (await game.vote(bruno, chloe)).text
        await asyncio.sleep(0.5)
    assert await backup == 0
    await game.settle()
    game.type_vote(chloe, ada)
    await game.sees("Chloe votes Ada")

    await bot.kill()
    for file in bot.folder.glob("lastgasp.db*"):
        file.unlink()
    (bot.folder / "copy.db").rename(bot.database)
    bot = game.bot = new_process(database_url=f"sqlite:///{bot.database}", heartbeat_seconds=0.2)
    await bot.start()
    await game.settle()
    count = (await ada.slash(None, "votes")).text
    assert "Bruno (1): Ada" in count
    assert "Ada (1): Chloe" in count


async def test_the_debug_log_holds_no_token_role_or_dm(game, bridge, bot):
    for kind, route in ((429, SEND), (429, "POST /interactions/*"), (500, "PATCH /webhooks/*"), (503, SEND)):
        bridge.faults.add(kind, route, holding="Pre-game" if route == SEND else "")
    await game.reach("night 1")
    bridge.faults.add(400, SEND, holding="You survived")
    for player in game.players:
        if menus := (panel := player.reads()[-1]).menus:
            placeholder, menu = next(iter(menus.items()))
            assert "✅" in (await player.pick(panel, placeholder, menu["options"][0]["label"])).text
    await game.advance()
    await game.settle()

    assert "A delivery failed" in bot.output
    secrets = [TOKEN, *bridge.asks, *(str(id_) for player in game.players for id_ in (player.id, player.dm))]
    assert [secret for secret in secrets if secret in bot.output] == []
    assert re.findall("(?i)goon|mafia|townie|doctor|tracker|jail|rolecop|roleblock", bot.output) == []
