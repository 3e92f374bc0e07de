"""A setup that holds every role, and nights played with any cast from it."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.service.settings import library
from engine import events as ev
from engine.commands import Act, OrderKill
from engine.facts import Phase, result_text
from engine.setup.loading import parse_setup
from tests.support import games as g

CASES = Path(__file__).parent.parent / "cases"
EVERY_ROLE = (CASES / "every-role.toml").read_text(encoding="utf-8")
NIGHT_MARKET = (CASES / "night-market.toml").read_text(encoding="utf-8")
UNNAMED = {name: text for name, text in library.sources().items() if not library.load(text).has_named_roles}
"""The library without the setups of named roles, which have other shapes and tests of their own."""
SOURCES = UNNAMED | {"every-role": EVERY_ROLE, "night-market": NIGHT_MARKET}


def load(name="every-role", house_rules=(), changes=None):
    return library.load(SOURCES[name], tuple(house_rules), tuple((changes or {}).items()))


def table(cast, phase="night", number=1, changes=None):
    """Seats are lettered from A, in the order of `cast`."""
    roles = cast.split()
    game = g.Game(load(changes=changes), len(roles))
    game.record(ev.Dealt(dict(enumerate(roles))), ev.PhaseBegan(Phase(phase, number)))
    return game


def letter(seat):
    return chr(ord("A") + seat)


def order(text):
    """`A>B` is A's own action on B, `A>BC` one that names two, and `A!B` the team's kill, carried by A."""
    by, *targets = (ord(name) - ord("A") for name in text[0] + text[2:])
    return OrderKill(by, *targets) if text[1] == "!" else Act(by, *targets or [None])


@dataclass
class Dawn:
    dead: str
    heard: dict
    deeds: list
    events: list

    @property
    def reasons(self):
        return {letter(deed.seat): g.said(deed.reason) for deed in self.deeds}


def play_night(game, orders=""):
    """A day that is open passes without a lynch first."""
    if game.state.phase.kind == "day":
        game.end_phase()
    events = game.end_phase(*map(order, orders.split()))
    return Dawn(
        "".join(letter(death.flip.seat) for death in g.only(ev.Died, events)),
        {letter(told.seat): result_text(told.finding, letter) for told in g.only(ev.Learned, events)},
        list(g.only(ev.NightEnded, events)[0].deeds),
        events,
    )


def night(cast, orders, changes=None):
    """Four Townies and a Goon sit after `cast`, so that the game goes on."""
    return play_night(table(f"{cast} townie townie townie townie goon", changes=changes), orders)


def dealing(cast, changes=None):
    """The setup with every role, changed so that it deals exactly `cast`."""
    deck = cast.split()
    deal = {"players": [len(deck)], "roles": Counter(deck), "fill": "townie"}
    return _changed(json.dumps({"deals": [deal]} | (changes or {})))


@cache
def _changed(changes):
    return parse_setup(EVERY_ROLE, changes=json.loads(changes))
