"""Takes the bot out of a simulated server, and lets it back in. The members can go on without it."""

from simcord.backend import errors, serializers
from simcord.http import router

from bot.demo.strictness import quirks


def remove_bot(backend, guild_id, unavailable=False):
    """With `unavailable`, it is the server that has an outage."""
    backend.emit("GUILD_DELETE", {"id": str(guild_id)} | ({"unavailable": True} if unavailable else {}))
    away = quirks(backend).away
    away[guild_id] = "unavailable" if unavailable else "removed"

    def emit(event, payload):
        if int(payload.get("guild_id") or 0) not in away:
            type(backend).emit(backend, event, payload)

    backend.emit = emit


def return_bot(backend, guild_id):
    how, payload = (
        quirks(backend).away.pop(guild_id),
        serializers.guild_create_payload(backend, backend.guilds[guild_id]),
    )
    payload.pop("unavailable", None)
    backend.emit("GUILD_CREATE", payload | ({"unavailable": False} if how == "unavailable" else {}))


def _refusing(handler, kind):
    def handle(request):
        backend, id_ = request.backend, int(request.path.split("/")[2])
        guild_id = id_ if kind == "guilds" else getattr(backend.channels.get(id_), "guild_id", None)
        how = quirks(backend).away.get(guild_id)
        if how == "unavailable":
            raise errors.BackendError(503, 0, "Service Unavailable")
        if how:
            raise errors.BackendError(404, 10004, "Unknown Guild") if kind == "guilds" else errors.missing_access()
        return handler(request)

    return handle


for _routes in router._ROUTES.values():
    for _place, (_segments, _handler) in enumerate(_routes):
        if _segments[0] in ("channels", "guilds") and _segments[1:] and _segments[1].startswith("{"):
            _routes[_place] = (_segments, _refusing(_handler, _segments[0]))
