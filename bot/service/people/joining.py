"""Puts someone in line: for a sign-up, a waiting list, or a table's next game."""

from bot.service.game.context import GameContext
from bot.service.people import disguises
from bot.service.people.screening import require_dms
from bot.storage.tables import PersonRow


def queue_the_caller(game: GameContext) -> PersonRow:
    caller = game.caller
    require_dms(game, caller.user_id)
    person = game.enrol(caller.user_id, caller.names)
    person.queued, person.present_at, person.departed = caller.input_id, game.now, False
    disguises.notice_caller(game)
    return person
