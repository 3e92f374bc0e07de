"""Picks the story in which a death or a dawn is told."""

from typing import Literal

from bot.render.catalogue import say
from bot.render.context import RenderContext
from bot.render.text.markup import NOTHING, Md
from engine.facts import Phase

Kind = Literal["night", "lynch", "sudden", "quiet", "spared"]
THEMES = ("village", "space", "pirates")
STORIES: dict[Kind, int] = {"night": 8, "lynch": 6, "sudden": 3, "quiet": 4, "spared": 3}
_SECOND_DEATH = 4
"""How far on the story of a night's second death is taken from, so that the next night does not repeat it."""


def tale(render: RenderContext, kind: Kind, phase: Phase, seat: int | None = None, place: int = 0) -> Md:
    """`place` is that of the death among those told together, by name. Nothing secret goes into the choice."""
    if render.theme not in ("any", *THEMES):
        return NOTHING
    theme = THEMES[(render.number - 1) % len(THEMES)] if render.theme == "any" else render.theme
    turn = 5 * render.number + phase.number + phase.round + _SECOND_DEATH * place + place // 2 * (kind == "night")
    return say(f"tale-{theme}.{kind}-{turn % STORIES[kind] + 1}", name="" if seat is None else render.named(seat))
