"""Plays the games whose records are pinned, through the release's own bot on the simulated server."""

import random
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from bot.demo.script import Script
from bot.demo.server import Server
from bot.service import library
from bot.service.turn import Options
from tests.support.party import Party

TWO_FAULTS = (Path(__file__).parents[2] / "cases" / "two-faults.toml").read_text(encoding="utf-8")


@asynccontextmanager
async def _server(name, text):
    rng = random.Random(f"record {name}")
    options = Options(inputs_per_minute=10_000, new_seed=lambda: rng.randbytes(32), folder_setups=(text,))
    with tempfile.TemporaryDirectory() as folder:
        server = Server(f"sqlite:///{Path(folder, 'games.db')}", options)
        await server.open()
        try:
            yield server
        finally:
            await server.close()


async def _record(server):
    return (await Party(server, server.owner, 1).closing_files())[2].decode()


async def _random_game(name, text):
    async with _server(name, text) as server:
        script = Script(server, random.Random(name), lambda: None)
        await script.sign_up(name, library.load(text).sizes[0])
        await script.play()
        return await _record(server)


async def _shoot_and_kill(party, shot, killed):
    await party.holder("vigilante").slash(None, "act", player=shot.name)
    await party.kill(killed)


async def _dead_carrier(party):
    await _shoot_and_kill(party, party.mafia[0], party.plain[0])


async def _telling_gasp(party):
    await party.kill(party.holder("miller"))


async def _near_miss(party):
    """Neither fault: the Goon who is shot carries nothing, and a modkill gives the Miller no last gasp."""
    await _shoot_and_kill(party, party.mafia[1], party.plain[0])
    editor = party.plain[0]
    await editor.actor.edit(await editor.say(party.town, "teh"), "the")
    await party.confirmed("advance")
    await party.confirmed("undo")
    await party.confirmed("modkill", player=party.holder("miller").name)


async def _staged_game(name, night):
    async with _server(name, TWO_FAULTS) as server:
        party = await Party.in_pregame(server, "two-faults", size=7)
        await party.vote(party.plain[:1], party.mafia[0])
        await party.wait_out()
        await night(party)
        await party.confirmed("end", winner="Town")
        return await _record(server)


async def records(texts):
    staged = {"dead-carrier": _dead_carrier, "telling-gasp": _telling_gasp, "near-miss": _near_miss}
    found = {name: await _staged_game(name, night) for name, night in staged.items()}
    return found | {name: await _random_game(name, text) for name, text in texts.items()}
