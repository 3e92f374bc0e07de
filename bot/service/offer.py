"""Which setups a caller is offered. A server's own are seen in that server only."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.render import own_setups
from bot.render.catalogue import either
from bot.service import library
from bot.service.turn import DeniedError, Turn, denied
from engine.setup import Setup
from engine.setup.loading import SetupError


def sources(turn: Turn, guild_id: int | None = None) -> dict[str, str]:
    """For this server, or else the caller's."""
    guild_id = guild_id or turn.caller.guild_id
    own = turn.store.setups.of_server(guild_id) if guild_id else ()
    return library.shelf([*(row.source for row in own), *turn.options.folder_setups])


def setups(turn: Turn, guild_id: int | None = None) -> list[Setup]:
    return [library.load(text) for text in sources(turn, guild_id).values()]


def source(turn: Turn, name: str, guild_id: int | None = None) -> str:
    offered = sources(turn, guild_id)
    try:
        return library.source(name, offered)
    except SetupError:
        raise denied("no-such-setup", typed=name[:40], names=either(offered)) from None


@contextmanager
def clashes_worded() -> Iterator[None]:
    """House rules that each work alone may still break a setup together."""
    try:
        yield
    except SetupError as error:
        raise DeniedError(own_setups.refused("setup-clash", str(error))) from None
