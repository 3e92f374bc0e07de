"""Whole random nine-player games, played in our engine and in the PyPI package `mafia` 1.0.0.

Both get the same deal, votes and night orders as plain seat numbers, drawn beforehand. Each is timed while it sets up a
game, makes its own commands of those numbers, checks and resolves them, and looks for a winner after every phase.
"""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import mafia  # type: ignore[import-untyped]

from engine import commands as cmd
from engine.game import play
from engine.setup.loading import parse_setup
from engine.state import State, new_game

T = TypeVar("T")

PLAYERS = 9
GAMES_A_ROUND = 20
# A plurality at the deadline is the only day rule that the rival has.
SETUP = parse_setup("""
name = "race"
title = "Race"
summary = "A Cop, a Doctor and five Townies against two Goons."
day = { rule = "plurality" }
sides.town = { name = "Town", wins = "last-standing" }
sides.mafia = { name = "Mafia", wins = "parity" }
groups.mafia = { name = "Mafia", kill = { carried = true } }
roles.cop = { name = "Cop", side = "town", action = { kind = "investigate", verb = "check", reads = "apparent-side" } }
roles.doctor = { name = "Doctor", side = "town", action = { kind = "protect", verb = "protect", stops = ["kill"] } }
roles.townie = { name = "Townie", side = "town" }
roles.goon = { name = "Goon", side = "mafia", group = "mafia" }
deals = [{ players = [9], roles = { goon = 2, cop = 1, doctor = 1 }, fill = "townie" }]
""")
_THEIR_ROLES = {"cop": mafia.Cop, "doctor": mafia.Doctor, "townie": mafia.Villager, "goon": mafia.Goon}
_THEIR_ACTIONS = {"cop": mafia.Investigate, "doctor": mafia.Protect}


@dataclass(frozen=True)
class Race:
    """CPU seconds for each game."""

    ours: float
    theirs: float


@dataclass(frozen=True)
class Turn:
    """A day's votes or a night's orders, each as a seat and its target."""

    is_day: bool
    moves: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Script:
    seed: bytes
    roles: tuple[str, ...]
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Ending:
    dead: tuple[int, ...]
    """In order of death."""
    winners: tuple[int, ...]


class DisagreementError(Exception):
    """The two engines did not play the same game, so their times cannot be compared."""


class _MafiaAtParity(mafia.Mafia):  # type: ignore[misc]
    """The rival's Mafia must outnumber the rest. These win on equal numbers, like ours, for the same two look-ups."""

    def fate(self, *, game: Any, **_: object) -> Any:
        if living := len(self.members(game=game)):
            return mafia.Fate.won if 2 * living >= len(game.players) else mafia.Fate.undecided
        return mafia.Fate.lost


def race(games: int = 400) -> Race:
    scripts = [write_script(number) for number in range(games)]
    ours = theirs = 0.0
    # Short rounds in turn, so that a busy spell of the machine slows both.
    for first in range(0, games, GAMES_A_ROUND):
        batch = scripts[first : first + GAMES_A_ROUND]
        our_time, states = _timed(play_ours, batch)
        their_time, rivals = _timed(play_theirs, batch)
        ours, theirs = ours + our_time, theirs + their_time
        for number, (state, rival) in enumerate(zip(states, rivals, strict=True), first):
            if (our_end := _our_ending(state)) != (their_end := _their_ending(*rival)):
                raise DisagreementError(f"game {number}: we have {our_end}, and they have {their_end}")
    return Race(ours / games, theirs / games)


def play_ours(script: Script) -> State:
    """The engine deals from the seed, and looks for a winner as it ends each phase."""
    state = play(new_game(SETUP, PLAYERS, script.seed), cmd.Start()).state
    for turn in script.turns:
        state = _play_turn(state, script.roles, turn)
    return state


def play_theirs(script: Script) -> tuple[Any, Any]:
    """The game and its winners, played as the docstring of `mafia.Game` shows. It cannot deal, so it is told how."""
    game = mafia.Game()
    town, mob = game.add_faction(mafia.Town()), game.add_faction(_MafiaAtParity("Mafia"))
    players = [
        game.add_player(str(seat), _THEIR_ROLES[role](mob if role == "goon" else town))
        for seat, role in enumerate(script.roles)
    ]
    game.begin()
    phase, winners = mafia.Day(1), mafia.NO_WINNER_YET
    for turn in script.turns:
        for seat, target in turn.moves:
            if turn.is_day:
                phase.set_vote(players[seat], players[target])
            elif script.roles[seat] == "goon":
                phase.add_action(mafia.FactionAction(mob, mafia.Kill(players[seat], players[target])))
            else:
                phase.add_action(_THEIR_ACTIONS[script.roles[seat]](players[seat], players[target]))
        game.resolve(phase)
        if (winners := game.winners()) != mafia.NO_WINNER_YET:
            break
        phase = phase.next_phase()
    return game, winners


def write_script(number: int) -> Script:
    """Every living player votes each day, and every living power acts each night."""
    chance = random.Random(number)
    seed = chance.randbytes(32)
    state = play(new_game(SETUP, PLAYERS, seed), cmd.Start()).state
    roles = tuple(state.roles[seat] for seat in range(PLAYERS))
    turns = []
    while state.outcome is None:
        alive = sorted(state.alive)
        turns.append(_random_day(chance, alive) if state.phase.kind == "day" else _random_night(chance, alive, roles))
        state = _play_turn(state, roles, turns[-1])
    return Script(seed, roles, tuple(turns))


def _play_turn(state: State, roles: Sequence[str], turn: Turn) -> State:
    for seat, target in turn.moves:
        kind = cmd.Vote if turn.is_day else cmd.OrderKill if roles[seat] == "goon" else cmd.Act
        state = play(state, kind(seat, target)).state
    return play(state, cmd.EndPhase()).state


def _random_day(chance: random.Random, alive: list[int]) -> Turn:
    """A tie is drawn again, since we lynch nobody for it and the rival lynches one of the tied."""
    while True:
        votes = tuple((seat, _other(chance, alive, seat)) for seat in alive)
        (_, most), (_, second) = Counter(target for _, target in votes).most_common(2)
        if most > second:
            return Turn(is_day=True, moves=votes)


def _random_night(chance: random.Random, alive: list[int], roles: Sequence[str]) -> Turn:
    goons = [seat for seat in alive if roles[seat] == "goon"]
    kill = chance.choice(goons), chance.choice([seat for seat in alive if seat not in goons])
    powers = [(seat, _other(chance, alive, seat)) for seat in alive if roles[seat] in ("cop", "doctor")]
    return Turn(is_day=False, moves=(*powers, kill))


def _other(chance: random.Random, alive: list[int], seat: int) -> int:
    return chance.choice([other for other in alive if other != seat])


def _our_ending(state: State) -> Ending:
    return Ending(tuple(flip.seat for flip in state.flips), state.outcome.winners if state.outcome else ())


def _their_ending(game: Any, winners: Any) -> Ending:
    dead = tuple(int(event.player.name) for event in game.log.type(mafia.events.Died))
    return Ending(dead, tuple(int(player.name) for player in winners) if isinstance(winners, list) else ())


def _timed(play_one: Callable[[Script], T], scripts: Sequence[Script]) -> tuple[float, list[T]]:
    start = time.process_time()
    games = [play_one(script) for script in scripts]
    return time.process_time() - start, games
