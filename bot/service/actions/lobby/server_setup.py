"""`/host server`: who may create games in a server, and who may see and join them."""

from bot.render.catalogue import say
from bot.render.message import Message
from bot.render.text.markup import lines, role_mention
from bot.service.actions.lobby.creation import server_id
from bot.service.channels import access
from bot.service.dispatch import authority
from bot.service.dispatch.registry import free_action
from bot.service.dispatch.request import Reply, RequestContext
from bot.service.game.context import GameContext
from bot.storage.tables import ServerRow


@free_action("server")
def set_roles(
    request: RequestContext, role_id: int | None = None, managers_only: bool = False, player_role_id: int | None = None
) -> Reply:
    guild_id = server_id(request)
    server = request.store.server(guild_id)
    if role_id or managers_only or player_role_id:
        authority.require_without_game(request, "change-server")
    if role_id or managers_only:
        server.host_role_id = None if managers_only else role_id
    if player_role_id:
        # The id of @everyone is the server's own.
        _set_player_role(request, server, None if player_role_id == guild_id else player_role_id)
    creators = {None: "creators-managers", guild_id: "creators-anyone"}.get(server.host_role_id, "creators-role")
    players = "players-role" if server.player_role_id else "players-anyone"
    roles = {creators: server.host_role_id, players: server.player_role_id}
    return Message(lines(*(say(key, role=role_mention(role or 0)) for key, role in roles.items())))


def _set_player_role(request: RequestContext, server: ServerRow, role_id: int | None) -> None:
    server.player_role_id = role_id
    for game in request.store.games.in_server(server.guild_id):
        game.player_role_id = role_id
        access.bring_in_line(GameContext(request, game))


@free_action("role-deleted")
def forget_player_role(request: RequestContext, guild_id: int, role_id: int | None) -> None:
    """With its role deleted, nobody could see a game. So the server's own permissions decide again."""
    if server := request.store.server_with_player_role(guild_id, role_id or 0):
        _set_player_role(request, server, None)
