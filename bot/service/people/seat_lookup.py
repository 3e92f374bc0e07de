"""Finds the player that a typed name means, or refuses with the reason."""

from bot.render import refusals
from bot.service.dispatch.request import DeniedError, denied
from bot.service.game.context import GameContext
from engine.facts import NO_LYNCH
from engine.reading.naming.names import match_name
from engine.reading.roster import Found, NameMatch, Roster, Unclear


def likely_seat(game: GameContext, typed: str, roster: Roster | None = None) -> int:
    match = match_name(typed, roster or game.roster)
    if isinstance(match, Unclear):
        raise DeniedError(refusals.unclear(game.render, match))
    return match.seat


def certain_target(game: GameContext, match: NameMatch, typed: str) -> int:
    """For a host's tool, which never acts on a guess. Nobody is `NO_LYNCH`."""
    if isinstance(match, Unclear):
        raise DeniedError(refusals.unclear(game.render, match))
    seat = match.seat if isinstance(match, Found) else NO_LYNCH
    if match.guessed:
        raise denied("name-in-full", typed=typed[:40], name=game.render.name(seat))
    return seat


def named_seat(game: GameContext, typed: str) -> int:
    return certain_target(game, match_name(typed, game.roster), typed)
