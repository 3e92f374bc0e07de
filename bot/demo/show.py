"""`lastgasp demo`."""

import random
import shlex
import tempfile
from pathlib import Path

from rich.console import Console

from bot.demo.guest import Guest, QuitError
from bot.demo.screen import Screen
from bot.demo.script import Script
from bot.demo.server import Server
from bot.service.dispatch.request import Options
from bot.service.settings import library

SEATED = "You play as Guest. The others are scripted, and move at random."
WATCHING = "You watch as the host, who also reads the Mafia's channel. --play gives you a seat."
_LIVELY = 7
"""A game with fewer players can be over in a day."""


async def show_a_game(setup_source: str, seed: int, play: bool, called: str) -> dict[str, bytes]:
    """Returns the closing post's files by suffix, or none after `quit`. `called` is what named the setup."""
    setup, rng = library.load(setup_source), random.Random(seed)
    console = Console(highlight=False, emoji=False)
    console.width = min(console.width, 100)
    console.print(
        f"A game of {setup.title}, seed {seed}: the real bot, on a simulated server.", style="bold", markup=False
    )
    console.print(SEATED if play else WATCHING)
    with tempfile.TemporaryDirectory() as folder:
        options = Options(new_seed=lambda: rng.randbytes(32), folder_setups=(setup_source,))
        server = Server(f"sqlite:///{Path(folder, 'demo.db')}", options)
        await server.open()
        try:
            screen = Screen(server, console, is_dark=play)
            viewer = server.add_member("Guest") if play else server.owner
            turn = Guest(viewer, screen, console).take_turn if play else None
            script = Script(server, rng, lambda: screen.catch_up(viewer, with_dms=play), viewer if play else None, turn)
            await script.sign_up(setup.name, next((it for it in setup.sizes if it >= _LIVELY), setup.sizes[-1]))
            screen.catch_up(viewer, with_dms=play)
            await script.play()
            attached = viewer.reads(script.town)[-1].handle.attachments
            files = {Path(file.filename).suffix: await file.read() for file in attached}
        except QuitError:
            files = {}
        finally:
            await server.close()
    console.print(
        f"That was simulated. To see it again: lastgasp demo --setup {shlex.quote(called)} --seed {seed}",
        style="bold",
        markup=False,
        soft_wrap=True,
    )
    return files
