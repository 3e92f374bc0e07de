"""Finds the player that a host's tool is aimed at."""

from bot.render import refusals
from bot.service.table import Table
from bot.service.turn import DeniedError, denied
from engine.reading.naming.names import match_name
from engine.reading.roster import Unclear


def named_seat(t: Table, typed: str) -> int:
    """A host's tool never acts on a guess."""
    match = match_name(typed, t.roster)
    if isinstance(match, Unclear):
        raise DeniedError(refusals.unclear(t.scene, match))
    if match.guessed:
        raise denied("name-in-full", typed=typed[:40], name=t.scene.name(match.seat))
    return match.seat
