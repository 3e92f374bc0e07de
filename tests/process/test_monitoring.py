"""The health and metrics endpoint, and the structured log."""

import asyncio
import json
import socket

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.bridge import until
from tests.support.chaos.game import SEND, Game
from tests.support.postgres import free_port


@pytest.fixture
def port():
    return free_port()


async def get(port, page):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/{page}") as response:
        return response.status, await response.text()


async def health_becomes(port, state):
    async with asyncio.timeout(60):
        while json.loads((answer := await get(port, "health"))[1])["status"] != state:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer[0]


def listening(process):
    return [tuple(it.laddr) for it in psutil.Process(process.pid).net_connections() if it.status == "LISTEN"]


async def test_nothing_listens_unless_asked(bot):
    await bot.start()
    assert listening(bot) == []


async def test_health_follows_the_gateway_and_is_served_on_loopback(bridge, new_process, port):
    await (bot := new_process(monitor_port=port)).start()
    assert listening(bot) == [("127.0.0.1", port)]
    assert await health_becomes(port, "ok") == 200
    bridge.gateway.open.clear()
    bridge.gateway.drop(politely=True)
    assert await health_becomes(port, "connecting") == 503
    bridge.gateway.open.set()
    assert await health_becomes(port, "ok") == 200


@pytest.mark.postgres
async def test_health_tells_a_spare_from_a_process_without_its_database(bot, new_process, cluster, port):
    await bot.start()
    (spare := new_process(monitor_port=port)).launch("run")
    await until(lambda: "Standing by" in spare.output)
    assert await health_becomes(port, "standby") == 200
    assert "lastgasp_database_faults_total 0.0" in (await get(port, "metrics"))[1]
    cluster.crash()
    try:
        assert await health_becomes(port, "no database") == 503
        await bot.kill()
    finally:
        cluster.start()
    assert await health_becomes(port, "ok") == 200


async def test_metrics_count_what_happened(bridge, new_process, port):
    game = await Game(bridge, new_process(monitor_port=port, heartbeat_seconds=0.2)).reach("day 1")

    async def samples():
        families = text_string_to_metric_families((await get(port, "metrics"))[1])
        return {(it.name, *it.labels.values()): it.value for family in families for it in family.samples}

    before = await samples()
    bridge.faults.add(429, SEND)
    await game.vote(*game.players[:2])
    await game.vote(game.host, game.players[0])
    await game.sees("Ada votes Bruno")
    await until(lambda: not game.bot.query("SELECT 1 FROM lanes"))
    after = await samples()
    for counted in (
        ("lastgasp_commands_total", "done"),
        ("lastgasp_commands_total", "refused"),
        ("lastgasp_deliveries_total", "sent"),
        ("lastgasp_discord_responses_total", "429"),
    ):
        assert after[counted] - before.get(counted, 0) == 1, counted
    assert after["lastgasp_shard_listening", "0"] == 1


async def test_a_port_that_is_taken_is_named(new_process):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot = new_process(monitor_port=(port := taken.getsockname()[1]))
        assert await bot.command("run") == 1
    assert f"cannot serve health and metrics on 127.0.0.1, port {port}" in bot.output


async def test_every_line_of_a_json_log_is_one_record(bridge, new_process):
    game = await Game(bridge, new_process(log_format="JSON", heartbeat_seconds=0.2)).reach("day 1")
    bridge.faults.add(400, SEND)
    await game.vote(*game.players[:2])
    await game.settle()
    records = [json.loads(line) for line in game.bot.output.splitlines()]
    assert all(record.pop("time").endswith("+00:00") for record in records)
    assert records[-1] == {
        "level": "error",
        "logger": "bot.service.delivery.sending",
        "message": "A delivery failed",
        "game": 1,
        "cause": "rejected: HTTP 400, code 0",
    }
