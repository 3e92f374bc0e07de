"""Moving to PostgreSQL, and what can go wrong only there."""

import pytest

from bot.storage.maintenance import upkeep
from tests.support import sql
from tests.support.chaos.game import Game
from tests.support.postgres import PASSWORD

pytestmark = pytest.mark.postgres


async def test_a_game_in_progress_moves_from_sqlite_and_plays_on(bridge, bot, new_process):
    on_file = {"database_url": f"sqlite:///{bot.database}", "heartbeat_seconds": 0.2}
    game = await Game(bridge, new_process(**on_file)).reach("day 1")
    ada, bruno, chloe = game.players[:3]
    await game.vote(ada, bruno)
    mover = new_process(**on_file)
    assert await mover.command("backup", bot.url) == 1
    assert "Stop it first" in mover.output
    assert sql.tables(bot.url) == []

    await game.bot.kill()
    assert await mover.command("backup", bot.url) == 0
    assert "Copied 1 game to postgresql://lastgasp:***@" in mover.output
    game.type_vote(chloe, bruno)
    game.bot = bot
    await bot.start()
    await game.advance()
    assert "Bruno (2): Ada, Chloe" in (await game.sees("Day 1 is over")).text
    assert await game.findings() == []
    assert "✅" in (await game.create()).text
    assert PASSWORD not in mover.output + bot.output


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [(PASSWORD, f"not-{PASSWORD}", "password authentication failed"), ("/games", "/nothing", "does not exist")],
)
async def test_a_database_that_cannot_be_reached_is_named_without_its_password(bot, new_process, right, wrong, cause):
    lost = new_process(database_url=bot.url.replace(right, wrong))
    assert await lost.command("run") == 1
    assert cause in lost.output
    assert PASSWORD not in lost.output
    assert "Traceback" not in lost.output


async def test_a_database_that_could_not_hold_players_text_is_refused(cluster, new_process):
    sql.query(cluster.url("postgres"), "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    bot = new_process(database_url=cluster.url("latin"))
    assert await bot.command("check") == 1
    assert "is in LATIN1. Create the database with --encoding=UTF8" in bot.output


async def test_a_user_who_may_not_create_tables_is_told_so(bot, new_process):
    sql.query(bot.url, f"CREATE USER guest PASSWORD '{PASSWORD}'")
    sql.query(bot.url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    url = bot.url.replace("lastgasp:", "guest:") + "?connect_timeout=10&sslmode=disable"
    checker = new_process(database_url=url)
    assert await checker.command("check") == 1
    assert "may not create tables" in checker.output

    upkeep.migrate(file := f"sqlite:///{bot.database}")
    mover = new_process(database_url=file)
    assert await mover.command("backup", url) == 1
    assert "cannot use the database postgresql://guest:***@" in mover.output


@pytest.mark.parametrize("target", ["postgresql:/bot:hunter2@127.0.0.1/games", "host=127.0.0.1 password=hunter2"])
async def test_a_mistyped_target_is_neither_printed_nor_taken_for_a_file(bot, target):
    upkeep.migrate(bot.url)
    assert await bot.command("backup", target) == 1
    assert "write a database as postgresql://" in bot.output
    assert "hunter2" not in bot.output


async def test_a_backup_has_exactly_the_name_that_was_given(bot):
    upkeep.migrate(bot.url)
    assert await bot.command("backup", "what? a%20b.db") == 0
    assert [path.name for path in bot.folder.glob("what*")] == ["what? a%20b.db"]


async def test_a_commit_that_is_cut_off_is_not_called_a_failure(game):
    await game.reach("day 1")
    game.write(
        "CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS "
        "'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); RETURN NULL; END'",
        "CREATE CONSTRAINT TRIGGER cut AFTER INSERT ON commands INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cut()",
    )
    assert "cannot tell whether it counts" in (await game.vote(*game.players[:2])).text
    game.write("DROP TRIGGER cut ON commands")
    assert "Your vote is on Bruno" in (await game.vote(*game.players[:2])).text
    assert await game.findings() == []
