"""A pre-game of several picks. A control's value holds the places picked so far, so they need no storage."""

from collections.abc import Sequence

from bot.render.catalogue import label, listing, say
from bot.render.context import RenderContext
from bot.render.message import Button, Menu, MenuOption
from bot.render.text.markup import Md, bold
from engine.setup import PicksPregame, Setup
from engine.setup.pregame import TAKEN, all_picks

DONE = "!"
"""Ends the value of a control that takes no more."""


def picks_of(pregame: PicksPregame, picked: Sequence[int]) -> dict[str, str]:
    return {key: TAKEN for place, key in enumerate(pregame.options) if place in picked}


def still_open(setup: Setup, pregame: PicksPregame, picked: Sequence[int]) -> list[int]:
    """The options that lead on to a legal choice."""
    legal = [picks for picks in all_picks(setup) if picks.keys() >= picks_of(pregame, picked).keys()]
    return [at for at, key in enumerate(pregame.options) if at not in picked and any(key in picks for picks in legal)]


def names(pregame: PicksPregame, picks: dict[str, str]) -> Md:
    return listing(bold(pick.name) for key, pick in pregame.options.items() if key in picks) or say("choice.no-picks")


def controls(
    render: RenderContext, setup: Setup, pregame: PicksPregame, picked: Sequence[int]
) -> tuple[tuple[Menu, ...], tuple[Button, ...]]:
    offered = list(pregame.options.values())
    options = [
        MenuOption(offered[place].name, _value([*picked, place]), offered[place].summary)
        for place in still_open(setup, pregame, picked)
    ]
    menus = (
        (render.menu(label("another-pick-menu" if picked else "choose-menu"), "choose", options),) if options else ()
    )
    if picks_of(pregame, picked) not in all_picks(setup):
        return menus, ()
    return menus, (render.move("choose", _value(picked) + DONE, label="take-these" if picked else "take-none"),)


def _value(picked: Sequence[int]) -> str:
    return ".".join(map(str, picked))
