"""Finds deals that are won before anyone has played, by the win check that a game uses."""

from collections.abc import Iterator
from itertools import islice

from engine import events as ev
from engine.deaths import win
from engine.facts import Choice
from engine.files.faults import Fault, fault
from engine.pregame import after_choice, all_picks
from engine.setup import Setup
from engine.state import evolve, new_game

# Enough for the largest table at every size. Times every pre-game choice, there could be a million.
_MOST_TRIED = 2500


def won_deals(setup: Setup) -> list[Fault]:
    """One fault for each such deal."""
    faults: dict[int, Fault] = {}
    for place, roles, choice in islice(_openings(setup), _MOST_TRIED):
        outcome = win(evolve(new_game(setup, len(roles), b""), ev.Dealt(dict(enumerate(roles)))))
        if outcome and place not in faults:
            picks = ", ".join(f"{key} = '{word}'" for key, word in choice.picks.items()) if choice else ""
            when = f"at {len(roles)} players" + (f", with {picks} in the pre-game," if picks else "")
            cause = f"{when} '{outcome.side}' has won from the start, because {outcome.reason}"
            faults[place] = fault(("deals", place), cause)
    return list(faults.values())


def _openings(setup: Setup) -> Iterator[tuple[int, list[str], Choice | None]]:
    """Every cast that a game may start with, beside its deal's place in the file and the choice that gives it."""
    choices = [Choice(picks) for picks in all_picks(setup)]
    for choice in choices or (None,):
        for place, deal in enumerate(setup.deals):
            for deck in (deck for players in deal.players for deck in setup.decks(players)):
                team = [role for role in deck if setup.pregame and setup.roles[role].group == setup.pregame.group]
                yield place, team + after_choice(setup, [role for role in deck if role not in team], choice), choice
