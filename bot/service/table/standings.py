"""Adds up the results of finished games, for an evening or for a server."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from bot.render.table.scores import Standing
from bot.render.text.markup import Md, mention
from bot.service.dispatch.request import RequestContext
from bot.service.game.context import GameContext, name_of
from bot.storage.tables import PlayerResultRow


def _standings(results: Iterable[PlayerResultRow], name: Callable[[int], Md]) -> list[Standing]:
    by_user = defaultdict(list)
    for row in results:
        by_user[row.user_id].append(row)
    return [
        Standing(name(user), len(own), sum(it.won for it in own), sum(len(it.awards) for it in own))
        for user, own in by_user.items()
    ]


def of_evening(game: GameContext) -> list[Standing]:
    """Someone who has left the table is named as in the last game that they played."""
    row, games = game.row, game.store.games
    results = game.store.results.at_table(row.guild_id, row.table_number or 0)
    played = filter(None, map(games.by_key, dict.fromkeys(it.game_key for it in results)))
    names = {person.user_id: name_of(person) for it in played for person in games.people(it)}
    return _standings((it for it in results if it.user_id in names), names.__getitem__)


def of_server(request: RequestContext, guild_id: int) -> list[Standing]:
    """Results keep no names, so Discord supplies them."""
    return _standings((seat for seat, _ in request.store.results.of_players(guild_id, None)), mention)
