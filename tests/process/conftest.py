import sys

import pytest

from tests.support.bridge import Bridge
from tests.support.bridge.forking import ForkedBot
from tests.support.chaos.game import Game


@pytest.fixture
def shard_count():
    return 1


@pytest.fixture
async def bridge(shard_count):
    async with Bridge(shard_count=shard_count) as bridge:
        yield bridge
    assert bridge.rest.rejected == []


@pytest.fixture
def process_kind():
    """Tests of how the interpreter starts or exits use a plain `BotProcess` instead."""
    return ForkedBot


@pytest.fixture
async def new_process(bridge, tmp_path, new_database, process_kind):
    """Every process of one test works in the same folder, and on the same database."""
    made, url = [], new_database()

    def new_process(kind=process_kind, **settings):
        made.append(kind(bridge, tmp_path, **{"database_url": url} | settings))
        return made[-1]

    yield new_process
    for process in made:
        await process.end()
        # pytest shows this for a test that fails.
        sys.stdout.write(process.output)


@pytest.fixture
def bot(new_process):
    return new_process(heartbeat_seconds=0.2, log_level="debug", inputs_per_minute=1000, requests_per_second=1000)


@pytest.fixture
def game(bridge, bot):
    return Game(bridge, bot)
