"""The queue of transactions, and what processes that share a database see of each other."""

import asyncio

import pytest

from bot.storage.backends.presence import Sharding
from bot.storage.database import Database
from bot.storage.maintenance import upkeep
from bot.storage.news import DeliveryQueue
from bot.storage.queries.delivery_queues import QueueHeldError
from tests.support import sql

LANE = DeliveryQueue.of_user(1)


class Process(Database):
    def __init__(self, url, sharding):
        self.notices = asyncio.Queue()
        super().__init__(url, sharding, lambda job: None, lambda: self.notices.put_nowait(None), silence=0)


@pytest.fixture
def url(new_database):
    upkeep.migrate(url := new_database())
    return url


@pytest.fixture
async def database(url):
    yield (database := Process(url, Sharding()))
    await database.close()


@pytest.fixture
async def pair(url):
    pair = [Process(url, Sharding(2, (shard,))) for shard in range(2)]
    for shard, process in enumerate(pair):
        await process.transact(lambda store: None)
        process.presence.listening.add(shard)
    yield pair
    for process in pair:
        await process.close()


async def test_a_job_that_fails_takes_no_other_with_it(database, url):
    def write(key):
        def work(store):
            store.set_meta(key, "written")
            store.flush()
            if key == "b":
                raise KeyError(key)
            return key

        return database.transact(work)

    a, b, c = await asyncio.gather(*map(write, "abc"), return_exceptions=True)
    assert (a, type(b), c) == ("a", KeyError, "c")
    assert sql.query(url, "select key from meta order by key") == [("a",), ("c",)]


async def test_inputs_go_ahead_of_bulk_work_and_never_starve_it(database):
    order = []
    bulk = [database.transact(lambda _, n=n: order.append(f"bulk {n}"), urgent=False) for n in range(5)]
    inputs = [database.transact(lambda _, n=n: order.append(n)) for n in range(34)]
    await asyncio.gather(*bulk, *inputs)
    assert order == [*range(32), "bulk 0", "bulk 1", "bulk 2", 32, 33, "bulk 3", "bulk 4"]


@pytest.mark.postgres
async def test_a_lane_has_one_holder_until_its_lease_ends_or_it_dies(pair):
    first, second = pair
    await first.transact(lambda store: store.queues.wake(LANE, 0))

    def claim(process, now):
        return process.transact(lambda store: store.queues.claim(LANE, now, lease=60))

    assert await claim(first, 100) is False
    with pytest.raises(QueueHeldError):
        await claim(second, 159)
    assert await claim(second, 160) is False
    with pytest.raises(QueueHeldError):
        await claim(first, 161)
    await second.close()
    async with asyncio.timeout(30):
        while not (await first.transact(lambda store: store.queues.due([0], 161)))[0]:
            pass
    assert await claim(first, 161) is False


@pytest.mark.postgres
async def test_work_for_another_process_is_notified_and_ones_own_is_not(pair):
    first, second = pair
    await first.transact(lambda store: store.queues.wake(LANE, 0))
    await second.transact(lambda store: store.queues.wake(LANE, 0))
    await asyncio.wait_for(first.notices.get(), 30)
    await second.transact(lambda store: None)
    assert second.notices.empty()


@pytest.mark.postgres
async def test_of_two_processes_that_take_one_input_one_gets_it(pair):
    def claim(store):
        claimed = store.claim_input(7)
        # So that both have looked before either has written.
        store._session.connection().exec_driver_sql("select pg_sleep(0.3)")
        return claimed

    assert sorted(await asyncio.gather(*(process.transact(claim) for process in pair))) == [False, True]


@pytest.mark.postgres
async def test_a_deadlock_is_settled_by_running_again(pair, url):
    await pair[0].transact(lambda store: [store.server(1), store.server(2)])

    def count(store, order):
        for guild_id in order:
            store.server(guild_id).games_created += 1
            store._session.connection().exec_driver_sql("select pg_sleep(0.3)")

    await asyncio.gather(
        pair[0].transact(lambda store: count(store, [1, 2])), pair[1].transact(lambda store: count(store, [2, 1]))
    )
    assert sql.query(url, "select games_created from servers") == [(2,), (2,)]
