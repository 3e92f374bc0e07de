import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.render.text.marks import unmarked
from bot.service import limits
from bot.service.delivery.outbox import loaded
from bot.storage.backends.connecting import in_transaction
from bot.storage.backends.presence import Sharding
from bot.storage.database import Database
from bot.storage.errors import ExcludedError, StorageError
from bot.storage.maintenance import backups, formats, upkeep
from bot.storage.tables import Row
from tests.support import sql

FIXTURES = Path(__file__).parents[2] / "fixtures"


def contents(url, tables=None):
    """Alike for both kinds of database, which differ in the order of rows and in how they give a boolean."""
    rows = {table: sql.query(url, f"select * from {table}") for table in tables or sql.tables(url)}
    return {
        table: sorted(json.dumps([int(it) if isinstance(it, bool) else it for it in row]) for row in found)
        for table, found in rows.items()
    }


def messages(url):
    """As they are shown."""
    rows = sql.query(url, "select body, id, lane, tag, nonce, status, message_id from outbox order by id")
    return [
        (body and replace(loaded(json.loads(body)).unmarked(), plain=""), *rest)
        for body, *rest in rows
        if body != "null"
    ]


@pytest.fixture
def old_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return f"sqlite:///{shutil.copyfile(FIXTURES / 'games-0001.sqlite', tmp_path / 'lastgasp.db')}"


@pytest.fixture
def old(old_file, new_database):
    if not sql.is_postgres(url := new_database()):
        return old_file
    backups.copy_to_postgres(old_file, url)
    return url


def test_the_migrations_build_the_tables_that_the_code_uses(new_database):
    url = new_database()
    assert upkeep.migrate(url) is None
    assert in_transaction(url, lambda it: compare_metadata(MigrationContext.configure(it), Row.metadata)) == []
    assert upkeep.migrate(url) is None


def test_the_newest_format_has_a_fixture():
    assert (FIXTURES / f"games-{formats.newest()}.sqlite").exists()


def test_a_backup_is_taken_before_a_migration_and_nothing_is_lost(old, tmp_path):
    before = contents(old)
    posts = (
        "select message_id, game_id, channel, user_id, seat, phase, text, edited_text, deleted from posts order by 1"
    )
    written, sent = sql.query(old, posts), messages(old)
    ((heartbeat,),) = sql.query(old, "select value from meta where key = 'heartbeat'")
    copy = upkeep.migrate(old)
    assert copy == tmp_path / "lastgasp-format-0001.db"
    assert contents(f"sqlite:///{copy}") == before
    assert upkeep.stored_format(old) == formats.newest()
    seats = sorted(json.dumps([*json.loads(row), 0]) for row in before["seats"])
    assert contents(old, ["events", "seats"]) == {"events": before["events"], "seats": seats}
    assert (sql.query(old, posts), messages(old)) == (written, sent)
    idle = json.dumps([1, "idle", -1, int(heartbeat) + limits.IDLE_SIGNUP])
    assert contents(old, ["timers"])["timers"] == sorted([*before["timers"], idle])
    assert sql.query(old, "select id, heard_at from shards") == [(0, int(heartbeat))]


def test_messages_stored_as_markdown_get_their_plain_text(old):
    upkeep.migrate(old)
    bodies = sql.query(old, "select body from outbox where channel = 'town' and verb = 'send'")
    plain = unmarked("\n".join(loaded(json.loads(body)).plain for (body,) in bodies))
    assert "\nSize: 9 players\n" in plain
    assert re.search(r"⏰ Ends \d{4}-\d\d-\d\d \d\d:\d\d\.", plain)
    assert not re.search(r"\*\*|<t:", plain)


@pytest.mark.postgres
def test_every_row_survives_the_way_into_postgres_and_back(old_file, old, tmp_path):
    backups.back_up(old, tmp_path / "back.db")
    assert contents(old_file) == contents(old) == contents(f"sqlite:///{tmp_path / 'back.db'}")
    assert len(contents(old)["games"]) == 6


@pytest.mark.postgres
def test_a_move_overwrites_nothing(old_file, old):
    sql.query(old, "delete from posts")
    before = contents(old)
    with pytest.raises(StorageError, match="never overwrites"):
        backups.copy_to_postgres(old_file, old)
    assert contents(old) == before


@pytest.mark.postgres
def test_a_move_that_fails_leaves_nothing_behind(old_file, new_database):
    sql.query(old_file, "update posts set game_id = 99")
    with pytest.raises(StorageError, match="foreign key"):
        backups.copy_to_postgres(old_file, url := new_database())
    assert sql.tables(url) == []


@pytest.mark.postgres
def test_of_several_processes_that_start_together_one_migrates(old):
    with ThreadPoolExecutor(4) as threads:
        copies = list(threads.map(upkeep.migrate, [old] * 4))
    assert len(list(filter(None, copies))) == 1
    assert upkeep.stored_format(old) == formats.newest()


@pytest.mark.postgres
async def test_no_migration_runs_under_an_older_version_and_none_joins_after_it(new_database):
    upkeep.migrate(url := new_database())
    running, late = (Database(url, Sharding(2, (shard,)), Mock(), Mock(), silence=0) for shard in range(2))
    await running.transact(lambda store: None)
    sql.query(url, "update alembic_version set version_num = '0003'")
    with pytest.raises(StorageError, match="First stop every process"):
        upkeep.migrate(url)
    with pytest.raises(ExcludedError, match="another version's format"):
        await late.transact(lambda store: None)
    await running.close()
