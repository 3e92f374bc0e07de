"""The bot behind a real PgBouncer."""

from contextlib import ExitStack

import pytest

from bot.storage.errors import StorageError
from bot.storage.maintenance import upkeep
from tests.support import sql
from tests.support.bridge import until
from tests.support.chaos.game import Game
from tests.support.postgres import PASSWORD

pytestmark = pytest.mark.postgres


def advisory_locks(url):
    here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    return sql.query(url, f"SELECT classid FROM pg_locks WHERE locktype = 'advisory' AND {here}")


@pytest.mark.parametrize("command", ["check", "run", "report 1 -o game.html"])
async def test_transaction_mode_is_refused_and_no_lock_stays(cluster, bridge, bot, new_process, command):
    upkeep.migrate(bot.url)
    with cluster.pooler(bot.url, pool_mode="transaction") as url:
        pooled = new_process(database_url=url)
        assert await pooled.command(*command.split()) == 1
        assert "pool_mode = session" in pooled.output
        assert PASSWORD not in pooled.output
        assert "Traceback" not in pooled.output
        assert advisory_locks(bot.url) == []
    assert bridge.rest.requests == 0


@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("sessions", [1, 2, 3])
def test_sharing_is_found_however_the_pool_deals_its_sessions(cluster, new_database, mode, round_robin, sessions):
    direct = new_database()
    settings = {"pool_mode": mode, "server_round_robin": round_robin, "default_pool_size": sessions}
    with cluster.pooler(direct, **settings) as url:
        with ExitStack() as stack:
            for _ in range(sessions if mode == "transaction" else 0):
                stack.callback(run := stack.enter_context(sql.session(url)), "COMMIT")
                run("BEGIN")
        sql.disconnect(url)
        with pytest.raises(StorageError, match="a pooler in transaction or statement mode"):
            upkeep.migrate(url)
    assert sql.tables(direct) == []


async def test_a_game_is_played_in_session_mode(cluster, bridge, bot, new_process):
    with cluster.pooler(bot.url, pool_mode="session") as url:
        pooled = new_process(database_url=url, heartbeat_seconds=0.2)
        assert await pooled.command("check") == 0
        game = await Game(bridge, pooled).reach("day 1")
        assert advisory_locks(bot.url)
        await pooled.kill()
        await until(lambda: not advisory_locks(bot.url))
        await pooled.start()
        assert "✅" in (await game.vote(*game.players[:2])).text
        await pooled.kill()
        sql.disconnect(url)


@pytest.mark.parametrize("limit", ["default_pool_size", "max_client_conn"])
async def test_session_mode_with_room_for_one_client(cluster, bot, new_process, limit):
    with cluster.pooler(bot.url, pool_mode="session", **{limit: 1}) as url:
        pooled = new_process(database_url=url)
        assert await pooled.command("check") == 0
        assert "Traceback" not in pooled.output


def test_a_key_that_the_pooler_refuses_is_explained(cluster, new_database):
    with cluster.pooler(new_database()) as url, pytest.raises(StorageError, match="The pooler refuses that key"):
        upkeep.describe(f"{url}?search_path=public")
