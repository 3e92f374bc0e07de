"""Which setups a caller is offered. A server's own are seen in that server only."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.render.catalogue import either
from bot.render.public import own_setups
from bot.service.dispatch.request import DeniedError, RequestContext, denied
from bot.service.settings import library
from engine.setup import Setup
from engine.setup.loading import SetupError


def sources(request: RequestContext, guild_id: int | None = None) -> dict[str, str]:
    """For this server, or else the caller's."""
    own = request.store.own_setups(guild_id or request.caller.guild_id)
    return library.shelf([*(row.source for row in own), *request.options.folder_setups])


def setups(request: RequestContext, guild_id: int | None = None) -> list[Setup]:
    return [library.load(text) for text in sources(request, guild_id).values()]


def source(request: RequestContext, name: str, guild_id: int | None = None) -> str:
    offered = sources(request, guild_id)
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
