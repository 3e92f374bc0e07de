import pytest

from bot.cli.common import InputError
from bot.cli.config import load_config

SPLIT = 'database_url = "postgresql://bot@127.0.0.1/games"\nshard_count = 8\n'


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "config.toml").write_text(text, encoding="utf-8")
        return load_config(tmp_path / "config.toml")

    return load


@pytest.mark.parametrize(
    ("written", "shards"),
    [
        ('""', range(8)),
        ("0", [0]),
        ("[5, 3]", [3, 5]),
        ('"0-2, 6"', [0, 1, 2, 6]),
        ('" 1 – 2 7,"', [1, 2, 7]),
        ('"[1,2]"', [1, 2]),
    ],
)
def test_shards_can_be_written_in_several_ways(load, written, shards):
    assert load(f"{SPLIT}shards = {written}").sharding.own == tuple(shards)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SPLIT + 'shards = "6-8"', "line 3: shards: there is no shard 8"),
        (SPLIT + 'shards = "3-1"', "rising ranges"),
        (SPLIT + "shards = true", "give numbers"),
        ('shard_count = 2\nshards = "1"', "only processes on PostgreSQL can split the shards"),
        ('monitor_host = ""', "give an IP address"),
        ('database_url = "mysql://bot:hunter2@127.0.0.1/games"', "'mysql' is not supported"),
        ('database_url = "postgresql://bot:hunter2@127.0.0.1"', "must name a database"),
        ('database_url = "postgresql://bot:x@hunter2@127.0.0.1/games"', "%40"),
        ('database_url = "postgresql://bot:hunter2@127.0.0.1:port/games"', "not a database URL"),
        ('database_url = "postgresql://bot:hunter2@127.0.0.1:99999/games"', "a port is a number"),
    ],
)
def test_a_bad_setting_is_named_and_no_password_is(load, text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        load(text)
    assert "hunter2" not in str(refusal.value)
