"""`/setup`: a server's own setups. A game holds its own copy, so nothing here touches one."""

from dataclasses import replace

from bot.render.catalogue import listing, say
from bot.render.message import note
from bot.render.public import own_setups as text
from bot.render.public import role_lists
from bot.render.text.markup import paragraphs
from bot.service.actions.lobby.creation import server_id
from bot.service.dispatch.registry import free_action
from bot.service.dispatch.request import DeniedError, Reply, RequestContext, denied
from bot.service.settings import library, offer
from bot.storage.tables import SetupRow
from engine.files.decoding import EncodingError, decode
from engine.files.toml_text import LARGEST_FILE
from engine.files.words import as_key
from engine.setup import Setup
from engine.setup.from_list import Written, from_file
from engine.setup.loading import SetupError, parse_setup
from engine.setup.warnings import warnings


def _own(request: RequestContext) -> dict[str, SetupRow]:
    guild_id = server_id(request)
    request.store.server(guild_id)  # For its lock, which keeps the count true.
    return {row.name: row for row in request.store.own_setups(guild_id)}


def _checked(
    filename: str, content: str, own: tuple[tuple[str, str], ...], operators: tuple[str, ...]
) -> tuple[Setup, Written, list[str]] | SetupError:
    """It may replace the server's own setup of the same name, and must differ from all the rest."""
    try:
        written = from_file(filename, content)
        name = parse_setup(written.source).name
        kept = [other for other_name, other in own if other_name != name]
        return library.admit_written(written, library.shelf([*kept, *operators]).values()), written, warnings(written)
    except SetupError as error:
        return error


@free_action("setup-add")
def add(request: RequestContext, url: str, size: int, filename: str = "") -> Reply:
    """`url`, `size` and `filename` are those of an attachment, as Discord gives them."""
    own = _own(request)
    if size > LARGEST_FILE:
        raise denied("setup-too-large", size=size, limit=LARGEST_FILE)
    try:
        content = decode(request.learn(("download", url), lambda platform: platform.download(url)))
    except EncodingError as error:
        raise DeniedError(text.refused("setup-refused", str(error))) from None
    own_sources = tuple((row.name, row.source) for row in own.values())
    operators = request.options.folder_setups
    checked = request.compute(server_id(request), _checked, filename, content, own_sources, operators)
    if isinstance(checked, SetupError):
        raise DeniedError(text.refused("setup-refused", str(checked)))
    setup, written, doubts = checked
    old, source = own.get(setup.name), written.source
    if old:
        old.title, old.source = setup.title, source
    elif len(own) >= request.options.setups_per_server:
        raise denied("setup-too-many", limit=request.options.setups_per_server)
    else:
        request.store.add(SetupRow(guild_id=server_id(request), name=setup.name, title=setup.title, source=source))
    reading = role_lists.understood(setup, written.slips) if written.is_list else None
    return replace(text.added(setup, old is not None), body=paragraphs(reading, role_lists.warnings_text(doubts)))


@free_action("setup-remove")
def remove(request: RequestContext, name: str) -> Reply:
    own = _own(request)
    row = next((row for row in own.values() if as_key(name) in (row.name, as_key(row.title))), None)
    if row is None:
        raise denied("setup-not-own", typed=name[:40], names=listing(own) or say("none"))
    request.store.delete(row)
    return replace(note("setup-removed", title=row.title), files=(text.file(row.name, row.source),))


@free_action("setup-show")
def show(request: RequestContext, name: str) -> Reply:
    source = offer.source(request, name)
    return text.shown(library.load(source), source)
