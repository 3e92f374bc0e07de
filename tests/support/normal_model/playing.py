"""From a position to its answer."""

from tests.support.normal_model.aftermath import is_winner
from tests.support.normal_model.day import play_day
from tests.support.normal_model.history import start_of_phase
from tests.support.normal_model.night import play_night
from tests.support.normal_model.table import alphabetical


def answer(position):
    """Every key that a case's `expect` can have. G9's draw never comes up: a position has no count of quiet phases."""
    table = start_of_phase(position)
    refused = play_day(table, position["day"]) if table.is_day else play_night(table, position["night"])
    chats = [sorted(player.name for player in chat if player.alive) for chat in table.chats.values()]
    return {
        "dead": sorted(player.name for player in table.deaths),
        "results": {name: "; ".join(alphabetical(texts)) for name, texts in sorted(table.heard.items())},
        "refused": refused,
        "winner": table.winner and table.winner[0].lower().replace(" ", "-"),
        "winners": sorted(player.name for player in table.players if is_winner(table, player)),
        "chats": sorted(chat for chat in chats if len(chat) > 1),
    }
