"""Actions by name, and finding the game that one is meant for.

Names and arguments are stored in buttons, prompts and petitions, so those of a release are never changed.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec

from bot.render import refusals
from bot.render.catalogue import label
from bot.render.markup import role_mention, shorten
from bot.render.message import Button, Control, Message, Style, note, refusal
from bot.render.scene import phase_key
from bot.service import access, authority, membership, screening
from bot.service.authority import Who
from bot.service.mail import labelled
from bot.service.table import Table
from bot.service.turn import DeniedError, Intent, Reply, Turn, denied, random_key
from bot.storage.tables import PromptRow
from engine.commands import RefusedError

P = ParamSpec("P")
Fits = Callable[[Table], bool]
MOST_CHOICES = 20


@dataclass(frozen=True, slots=True)
class Action(Generic[P]):
    name: str
    run: Callable[..., Reply]
    fits: Fits | None
    """Whether an input that names no game could be meant for this one. None if the action needs no game."""
    control: bool
    """Buttons and menus may call it, passing their value if they have one."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Intent:
        return Intent(self.name, args, kwargs)


ACTIONS: dict[str, Action[...]] = {}
TIMERS: dict[str, Callable[[Table, int], None]] = {}


def _register(new: Action[P]) -> Action[P]:
    if new.name in ACTIONS:
        raise ValueError(f"two actions are called {new.name}")
    if new.name not in authority.RIGHTS:
        raise ValueError(f"the action {new.name} has no row in the table of rights")
    ACTIONS[new.name] = new
    return new


def action(
    name: str, fits: Fits | None = None, *, control: bool = False
) -> Callable[[Callable[Concatenate[Table, P], Reply]], Action[P]]:
    """With no `fits`, it is meant for any game in which the caller may use it."""
    return lambda run: _register(Action(name, run, fits or partial(authority.allows, action=name), control))


def free_action(name: str, *, control: bool = False) -> Callable[[Callable[Concatenate[Turn, P], Reply]], Action[P]]:
    return lambda run: _register(Action(name, run, None, control))


def timer(kind: str) -> Callable[[Callable[[Table, int], None]], Callable[[Table, int], None]]:
    return lambda run: TIMERS.setdefault(kind, run)


def live(t: Table) -> bool:
    return t.live


def running(t: Table) -> bool:
    return t.running


def playing(t: Table) -> bool:
    return t.running and t.my_seat is not None


def living(t: Table) -> bool:
    return t.running and t.my_seat in t.state.alive


def hosting(t: Table) -> bool:
    return t.live and authority.is_one_of(t, Who.HOST | Who.PLAYING_HOST | Who.UNHOSTED)


def run(turn: Turn, intent: Intent) -> Reply:
    chosen = ACTIONS[intent.action]
    if chosen.fits is None:
        authority.require_without_game(turn, intent.action)
        return chosen.run(turn, *intent.args, **intent.kwargs)
    tables = find_games(turn, chosen.fits, intent.game)
    if not tables:
        raise denied("game-gone" if intent.game else "no-game")
    if len(tables) > 1:
        options = [Choice(t.scene.label, intent.within(t.game.key, intent.phase)) for t in tables[-MOST_CHOICES:]]
        return prompt(turn, note("which-game"), options)
    t = tables[0]
    _require_player_role(t)
    elsewhere = t.channel_kind(turn.caller.channel_id) is None
    try:
        reply = run_at(t, intent)
    except DeniedError as error:
        raise DeniedError(labelled(t, error.message) if elsewhere else error.message) from None
    return labelled(t, reply) if elsewhere and isinstance(reply, Message) else reply


def _require_player_role(t: Table) -> None:
    """Commands work from any channel, so hiding the game's own would not keep others from reading or joining it."""
    role, caller = t.game.player_role_id, t.turn.caller
    if role and role not in caller.role_ids and not caller.manages_server and t.person is None:
        raise denied("needs-player-role", role=role_mention(role))


def run_at(t: Table, intent: Intent) -> Reply:
    if intent.phase and intent.phase != phase_key(t.phase):
        raise denied("stale" if t.live else "stale-over")
    # If the clock is stopped, this input must be judged by the deadline that that will lead to.
    t.give_back_lost_time()
    with refusals_worded(t):
        reply = _run_if_allowed(t, intent)
    access.bring_in_line(t)
    return reply


def _run_if_allowed(t: Table, intent: Intent) -> Reply:
    if not t.turn.approved:
        if not membership.caller_is_member(t):
            # Not raised, so that their departure is kept.
            return refusal("not-a-member")
        screening.notice_caller(t)
        authority.require(t, intent.action)
    return ACTIONS[intent.action].run(t, *intent.args, **intent.kwargs)


@contextmanager
def refusals_worded(t: Table) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        raise DeniedError(refusals.refused(t.scene, error)) from None


def find_games(turn: Turn, fits: Fits, key: str = "") -> list[Table]:
    """The named game, else the channel's, else those that fit, else the only one, so that it can give the refusal."""
    games, caller = turn.store.games, turn.caller
    if game := games.by_key(key) if key else games.by_channel(caller.channel_id):
        return [Table(turn, game)]
    if key:
        return []
    rows = games.of_user(caller.user_id) if caller.guild_id is None else games.in_server(caller.guild_id)
    tables = [Table(turn, row) for row in rows if row.status != "closed"]
    if fitting := [t for t in tables if fits(t)]:
        return fitting
    rest = [t for t in tables if t.live] or tables
    return rest if len(rest) == 1 else []


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    intent: Intent
    style: Style = "primary"


def prompt(turn: Turn, question: Message, choices: Sequence[Choice], cancel: bool = True) -> Message:
    """Ask with buttons, and change nothing yet. Only the caller can answer, and only once."""
    key = random_key()
    intents = [asdict(choice.intent) for choice in choices]
    turn.store.add(PromptRow(key=key, user_id=turn.caller.user_id, intents=intents, asked_at=turn.now))
    buttons = [
        Button(shorten(choice.label, 80), Control("answer", value=f"{key}.{place}"), choice.style)
        for place, choice in enumerate(choices)
    ]
    if cancel:
        buttons.append(Button(label("cancel"), Control("answer", value=f"{key}.")))
    return replace(question, buttons=(*buttons, *question.buttons))


def stored_intent(data: dict[str, Any]) -> Intent:
    return Intent(**{**data, "args": tuple(data["args"])})


@free_action("answer", control=True)
def answer(turn: Turn, value: str) -> Reply:
    key, _, place = value.partition(".")
    row = turn.store.prompt(key)
    if row is None:
        raise denied("prompt-used")
    if row.user_id != turn.caller.user_id:
        raise denied("not-your-button")
    turn.store.delete(row)
    return run(turn, stored_intent(row.intents[int(place)])) if place else note("cancelled")
