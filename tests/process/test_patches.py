"""The patches to discord.py: what each relies on is unchanged, and those to its HTTP client are needed and work."""

import asyncio
import hashlib
import inspect
from contextlib import nullcontext

import discord
import pytest
from discord.abc import GuildChannel, _Overwrites
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import HTTPClient, Ratelimit, Route
from discord.shard import Shard, ShardInfo
from discord.state import AutoShardedConnectionState, ConnectionState

from bot.discord_io import patches
from tests.support.bridge import TOKEN, until

RELIES_ON = {
    "redirect": ("9e88f8a1c15a", Route, discord.AutoShardedClient.launch_shards, DiscordWebSocket.from_client),
    "overwrites_of": ("c8cb26c08916", _Overwrites, GuildChannel._fill_overwrites),
    "after_parsing": (
        "80ee627c7c9e",
        ConnectionState.__init__,
        ConnectionState.parse_guild_member_update,
        AutoShardedConnectionState.parse_ready,
        DiscordWebSocket.from_client,
        DiscordWebSocket.received_message,
    ),
    "add_pacing": ("02f1209000b1", HTTPClient.request),
    "add_retries": ("b8da9ef44a76", HTTPClient.request, HTTPClient.static_login),
    "return_promptly": ("d4ac64224469", Ratelimit, HTTPClient.get_ratelimit, HTTPClient._try_clear_expired_ratelimits),
    "Connection": ("8c3050d38b21", Shard, KeepAliveHandler, DiscordWebSocket.send_heartbeat),
    "ShardedClient": ("4d0830e9694a", discord.AutoShardedClient.launch_shard, ShardInfo.__init__),
}
"""For each patch, a digest of the library's source for these parts, and the parts."""


@pytest.mark.parametrize("patch", RELIES_ON)
def test_the_library_is_unchanged_under_a_patch(patch):
    """On a failure, read what changed, mend or drop the patch, and only then record the new digest."""
    recorded, *parts = RELIES_ON[patch]
    assert hashlib.sha256("".join(map(inspect.getsource, parts)).encode()).hexdigest()[:12] == recorded


def test_every_patch_is_listed():
    own = {name for name, value in vars(patches).items() if inspect.getmodule(value) is patches and name[0] != "_"}
    assert own - {"GatewayError"} == RELIES_ON.keys()


@pytest.fixture
async def http(bridge, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"{bridge.address}/api/v10")
    http = HTTPClient(asyncio.get_running_loop())
    await http.static_login(TOKEN)
    yield http
    await http.close()


@pytest.mark.parametrize("patched", [True, False])
async def test_a_503_is_retried(bridge, http, patched):
    if patched:
        patches.add_retries(http)
    fault = bridge.faults.add(503)
    with nullcontext() if patched else pytest.raises(discord.DiscordServerError):
        assert (await http.get_user(bridge.backend.bot_user.id))["bot"]
    assert fault.hits == 1


@pytest.mark.parametrize("patched", [True, False])
async def test_a_request_that_gives_up_during_a_global_limit_blocks_no_other(bridge, http, patched):
    if patched:
        patches.add_retries(http)
    bridge.faults.add(429, retry_after=1000, everywhere=True)
    waiting = asyncio.create_task(http.application_info())
    await until(lambda: not http._global_over.is_set())
    waiting.cancel()
    await asyncio.wait([waiting])
    assert http._global_over.is_set() == patched
    if patched:
        assert (await asyncio.wait_for(http.get_user(bridge.backend.bot_user.id), 20))["bot"]


@pytest.mark.parametrize("patched", [True, False])
async def test_the_call_that_empties_a_bucket_returns_before_it_resets(bridge, http, patched):
    if patched:
        patches.return_promptly(http)
    guild_id = bridge.add_server().guild_id
    bridge.set_harsh(True)
    bridge.rest.limits.use_up("GET", f"/guilds/{guild_id}/channels", leaving=1)
    # The limit resets in a minute.
    with nullcontext() if patched else pytest.raises(TimeoutError):
        assert await asyncio.wait_for(http.get_all_guild_channels(guild_id), 30 if patched else 1)


async def test_waiting_for_a_turn_does_not_count_towards_a_timeout(bridge, http):
    patches.add_pacing(http, per_second=0.25)
    await http.application_info()
    async with asyncio.timeout(3) as limit:
        patches.CALL_TIMEOUT.set(limit)
        assert (await http.get_user(bridge.backend.bot_user.id))["bot"]
        assert limit.when() is not None
