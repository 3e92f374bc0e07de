"""Finds the player that a host's tool is aimed at."""

from bot.render import refusals
from bot.service.dispatch.request import DeniedError, denied
from bot.service.game.context import GameContext
from engine.reading.naming.names import match_name
from engine.reading.roster import Unclear


def named_seat(game: GameContext, typed: str) -> int:
    """A host's tool never acts on a guess."""
    match = match_name(typed, game.roster)
    if isinstance(match, Unclear):
        raise DeniedError(refusals.unclear(game.render, match))
    if match.guessed:
        raise denied("name-in-full", typed=typed[:40], name=game.render.name(match.seat))
    return match.seat
