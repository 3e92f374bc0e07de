"""`/leaderboard`."""

from bot.render.catalogue import label
from bot.render.message import note
from bot.render.table import lobby, scores
from bot.service.actions.lobby.creation import server_id
from bot.service.delivery.outbox import post_for_server, take_turn
from bot.service.dispatch.registry import free_action
from bot.service.dispatch.request import Reply, RequestContext, denied
from bot.service.table import standings


def _may_share(request: RequestContext) -> bool:
    """A game's own channels hold only what the game posts: a dead player could signal with anything else."""
    return request.store.games.by_channel(request.caller.channel_id) is None


@free_action("leaderboard", control=True)
def show(request: RequestContext) -> Reply:
    found = standings.of_server(request, server_id(request))
    share = lobby.free_button("share-leaderboard", words=label("share"))
    return scores.leaderboard(found).with_buttons(*[share] * bool(found and _may_share(request)))


@free_action("share-leaderboard", control=True)
def share(request: RequestContext) -> Reply:
    guild_id = server_id(request)
    if not _may_share(request):
        raise denied("unknown-button")
    if not take_turn(request, guild_id, "leaderboard"):
        raise denied("leaderboard.lately-shared")
    post_for_server(request, request.caller.channel_id, scores.leaderboard(standings.of_server(request, guild_id)))
    return note("leaderboard.shared")
