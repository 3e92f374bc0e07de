"""Practice games: the host picks a role, and stand-ins play the other seats."""

from dataclasses import replace

from bot.render.message import note
from bot.render.public.signup import ANY_CARD
from bot.service.dispatch.registry import action, timer
from bot.service.dispatch.request import Reply, denied
from bot.service.game import commands, live_messages
from bot.service.game.context import GameContext
from engine.commands import RefusedError, Vote, Why, require
from engine.rules.dice import Dice
from engine.simulation.stand_ins import pick_own_moves, pick_secret_moves, pick_vote
from engine.views import SeatView, seat_view

HOST_SEAT = 0
SPARED_UNTIL_DAY = 2
"""A practice run that ends on its first night shows little."""


@action("practice-role", control=True)
def pick_role(game: GameContext, card: str) -> Reply:
    if not game.row.practice:
        raise denied("only-in-practice")
    if card != ANY_CARD and card not in game.setup.cards:
        raise RefusedError(Why.NO_SUCH_CARD)
    game.row.practice_card = None if card == ANY_CARD else card
    size, setup = live_messages.practice_size(game), game.setup
    fitting = (it for it in setup.sizes if card in setup.possible_cards(it))
    game.row.practice_size = min(fitting, key=lambda it: abs(it - size), default=size)
    live_messages.show_signup(game)
    picked = note("practice-role.any") if card == ANY_CARD else note("practice-role", role=game.setup.roles[card].name)
    return picked.with_buttons(game.render.button("start", style="primary"))


@action("practice-size", control=True)
def pick_size(game: GameContext, value: str) -> Reply:
    """A role that is not dealt at that size is given up."""
    if not game.row.practice:
        raise denied("only-in-practice")
    require(int(value) in game.setup.sizes, Why.WRONG_SIZE)
    game.row.practice_size = int(value)
    if game.row.practice_card not in game.setup.possible_cards(int(value)):
        game.row.practice_card = None
    live_messages.show_signup(game)
    return note("practice-size", players=int(value)).with_buttons(game.render.button("start", style="primary"))


@timer("stand-ins")
def stand_ins_move(game: GameContext, _: int) -> None:
    dice, stage = Dice(game.row.seed, f"stand-ins-{game.row.sequence}"), game.stage
    seats = dice.shuffled(sorted(game.state.alive - {HOST_SEAT}))
    if game.phase.kind == "day":
        _act_by_day(game, seats, dice)
        if game.stage == stage:
            _vote(game, [seat for seat in seats if seat in game.state.alive], dice)
        return
    for seat in seats:
        for command in pick_secret_moves(_view(game, seat), dice) if game.stage == stage else ():
            commands.apply_command(game, command)


def _act_by_day(game: GameContext, seats: list[int], dice: Dice) -> None:
    stage = game.stage
    for seat in seats:
        for command in pick_own_moves(_view(game, seat), dice) if game.stage == stage else ():
            commands.apply_command(game, command)


def _vote(game: GameContext, seats: list[int], dice: Dice) -> None:
    """A few vote at once. The rest follow the host, or each other once the host is dead."""
    stage = game.stage
    lead = game.state.votes.get(HOST_SEAT)
    if lead is None and not game.state.votes:
        for seat in seats[: len(seats) // 3]:
            commands.apply_command(game, pick_vote(_view(game, seat), dice))
    if HOST_SEAT not in game.state.alive:
        lead = pick_vote(_view(game, seats[0]), dice).target
    for seat in seats if lead is not None else ():
        if seat != lead and game.stage == stage:
            commands.apply_command(game, Vote(seat, lead))


def _view(game: GameContext, seat: int) -> SeatView:
    view = seat_view(game.state, seat)
    if game.phase.number >= SPARED_UNTIL_DAY:
        return view
    public = replace(view.public, alive=tuple(other for other in view.public.alive if other != HOST_SEAT))
    return replace(view, public=public, team=view.team and replace(view.team, public=public))
