"""A database that cannot be written gives a clear message, never a false receipt."""

import asyncio
from contextlib import contextmanager

import pytest

from tests.support import sql
from tests.support.chaos.ledger import now


@contextmanager
def locked(bot):
    with sql.session(bot.url) as run:
        for statement in ("BEGIN", "LOCK games, shards") if sql.is_postgres(bot.url) else ("BEGIN IMMEDIATE",):
            run(statement)
        yield


@contextmanager
def full(bot):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("it limits the file size of a running process")
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, pytest.param(full, marks=pytest.mark.sqlite)])
async def test_senders_are_told_and_play_goes_on_after(game, bot, trouble):
    await game.reach("day 1")
    ada, bruno, chloe = game.players[:3]
    deadline = game.stored("deadline_at")
    with trouble(bot):
        began = now()
        # So many that, waiting out the lock one after another, the last would not be answered in a test's patience.
        asks = [game.vote(voter, chloe) for voter in game.players * 3]
        game.type_vote(ada, bruno)
        for answer in await asyncio.gather(*asks):
            assert "I could not save that, so it does not count" in answer.text
        await game.sees("It counts only once I confirm it")
        assert game.events("Voted") == []
        assert game.posts("Ada votes") == []
        length = now() - began

    await game.sees("Ada votes Bruno")
    assert "Your vote is on Bruno" in (await game.vote(chloe, bruno)).text
    assert await game.findings() == []
    assert len(game.events("Voted")) == 2
    assert game.stored("deadline_at") >= deadline + length
