"""Every action and timer, by name.

Names and arguments are stored in buttons, prompts and petitions, so those of a release are never changed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec

from bot.service.dispatch import authority
from bot.service.dispatch.request import Intent, Reply, RequestContext
from bot.service.dispatch.rights import RIGHTS, Who
from bot.service.game.context import GameContext

P = ParamSpec("P")
Fits = Callable[[GameContext], bool]


@dataclass(frozen=True, slots=True)
class Action(Generic[P]):
    name: str
    run: Callable[..., Reply]
    fits: Fits | None
    """Whether an input that names no game could be meant for this one. None if the action needs no game."""
    control: bool
    """Buttons and menus may call it, passing their value if they have one."""
    opens_a_form: bool = False
    """It changes nothing, and answers with a form."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Intent:
        return Intent(self.name, args, kwargs)


ACTIONS: dict[str, Action[...]] = {}
TIMERS: dict[str, Callable[[GameContext, int], None]] = {}


def _register(new: Action[P]) -> Action[P]:
    if new.name in ACTIONS:
        raise ValueError(f"two actions are called {new.name}")
    if new.name not in RIGHTS:
        raise ValueError(f"the action {new.name} has no row in the table of rights")
    ACTIONS[new.name] = new
    return new


def action(
    name: str, fits: Fits | None = None, *, control: bool = False, opens_a_form: bool = False
) -> Callable[[Callable[Concatenate[GameContext, P], Reply]], Action[P]]:
    """With no `fits`, it is meant for any game in which the caller may use it."""
    return lambda run: _register(
        Action(name, run, fits or partial(authority.allows, action=name), control, opens_a_form)
    )


def free_action(
    name: str, *, control: bool = False, opens_a_form: bool = False
) -> Callable[[Callable[Concatenate[RequestContext, P], Reply]], Action[P]]:
    return lambda run: _register(Action(name, run, None, control, opens_a_form))


def timer(kind: str) -> Callable[[Callable[[GameContext, int], None]], Callable[[GameContext, int], None]]:
    return lambda run: TIMERS.setdefault(kind, run)


def live(game: GameContext) -> bool:
    return game.live


def running(game: GameContext) -> bool:
    return game.running


def playing(game: GameContext) -> bool:
    return game.running and game.my_seat is not None


def living(game: GameContext) -> bool:
    return game.running and game.my_seat in game.state.alive


def hosting(game: GameContext) -> bool:
    return game.live and authority.is_one_of(game, Who.HOST | Who.PLAYING_HOST | Who.UNHOSTED)
