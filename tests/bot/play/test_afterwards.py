"""The closing post, the record, stats and the rematch."""

import asyncio
import hashlib
import io
import json

import pytest
from PIL import Image

from tests.support.command_line import lastgasp
from tests.support.party import DAY, Party, text_of


async def town_win(party):
    await party.lynch(party.mafia[0])
    await party.holder("corrupted-tracker").say(None, party.holder("doctor").name)
    await party.kill(party.plain[0])
    await party.lynch(party.mafia[0])


async def test_the_seed_is_committed_before_the_draw_and_revealed_with_the_files(server):
    party = await Party.on_day_one(server)
    promise = party.post("Hash of")
    assert "Seats: 0. Ada, 1. Bruno" in (await party.from_the_opening("Seats")).text
    assert all(promise.id < player.reads()[1].id for player in party.players)
    await party.replace("Ada", server.add_member("Newcomer"))
    await party.replace("Newcomer", newcomer := server.add_member("Third"))
    party.players[0] = newcomer
    assert party.column("seed") not in text_of(party.posts()) + party.log_text()
    await town_win(party)
    picture, report, record = await party.closing_files()
    seed = json.loads(record)["seed"]
    assert f"Seed: `{seed}`" in party.posts()[-1].text
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() in promise.text
    assert party.post("Hash of").handle.message.edited_at is None
    assert Image.open(io.BytesIO(picture)).width == 900
    assert all(f"replace · {pair}" in report.decode() for pair in ("Newcomer for Ada", "Third for Newcomer"))


async def test_the_command_line_writes_the_same_report_and_none_of_a_running_game(server, tmp_path):
    party, target, config = await Party.on_day_one(server), tmp_path / "out.html", tmp_path / "config.toml"
    config.write_text(f"database_url = '{server.database_url}'")

    def report(game):
        return asyncio.to_thread(lastgasp, "report", game, "-o", target, "--config", config)

    early = await report(1)
    assert (early.returncode, "not played to an end" in early.stderr, target.exists()) == (1, True, False)
    await town_win(party)
    _, attached, _ = await party.closing_files()
    await party.players[0].say(party.town, "good game")
    await party.confirmed("cleanup")
    assert (await report(f"{server.guild.id}/1")).returncode == 0
    assert target.read_bytes() == attached
    assert "no game 7" in (await report(7)).stderr


@pytest.mark.parametrize("host_plays", [False, True])
async def test_only_a_host_who_does_not_play_gets_an_unfinished_report(server, host_plays):
    party = await Party.on_night_one(server, host_plays=host_plays)
    assert not (await party.players[0].slash(server.lobby, "host report")).handle.attachments
    files = [await file.read() for file in (await party.tool("report")).handle.attachments]
    assert [b"Corrupted Tracker" in file for file in files] == ([] if host_plays else [True])
    assert all(party.column("seed").encode() not in file for file in files)
    await party.server.wait(10 * DAY)
    assert (await party.tool("report")).handle.attachments


async def test_stats_count_finished_games_only_and_outlive_the_purge(open_server):
    server = await open_server(keep_days=1)
    party = await Party.on_day_one(server)
    goon, doctor = party.mafia[0], party.holder("doctor")

    async def stats(**options):
        return (await doctor.slash(server.lobby, "stats", **options)).text

    assert "No finished games yet" in await stats()
    assert "No finished games yet" in await stats(player=goon)
    await town_win(party)
    await (await Party.on_day_one(server, also=[doctor])).confirmed("abort")
    practice = await Party.create(server, practice=True)
    await practice.tool("start")
    await practice.confirmed("advance")
    await practice.confirmed("end", winner="Mafia")
    await server.wait(2 * DAY)
    assert "Corruption: 1 game, on average 9 players and 2.0 days\nTown won 1 (100%)" in await stats()
    assert "Town won 1" in await stats(setup="corruption")
    assert "No finished games yet" in await stats(setup="2-UC")
    assert "Won 0 of 1 (0%), and survived 0.\n\nBy side\n- Mafia: won 0 of 1" in await stats(player=goon)
    assert "Roles: Doctor ×1" in (await doctor.slash(None, "stats")).text
    await goon.press(await goon.slash(None, "privacy"), "Erase my data")
    assert "No finished games yet" in await stats(player=goon)
    assert "Town won 1" in await stats()


async def test_a_rematch_opens_one_sign_up_with_the_same_settings(server):
    party = await Party.on_day_one(server, pace="90m/20m", settings={"self-votes": "off"})
    await town_win(party)
    closing = party.posts()[-1]
    assert "may not create" in (await party.players[0].press(closing, "Rematch")).text
    await party.host.press(closing, "Rematch")
    rematch = Party(server, party.host, 2)
    assert f"<#{rematch.town.id}>" in (await party.players[0].press(closing, "Rematch")).text
    assert "town-3" not in server.guild.channels
    assert (rematch.column("settings"), rematch.column("status")) == (party.column("settings"), "signup")
    assert rematch.column("seed") != party.column("seed")
    assert "Players (0 of 9)" in rematch.posts()[0].text
