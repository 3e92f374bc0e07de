"""Plays a pinned case and gives its facts. It uses only what the released engine made public, and no reason's prose."""

import json
import lzma
import zlib
from functools import cache, reduce
from pathlib import Path

from engine import commands as cmd
from engine import events as ev
from engine.facts import Choice, Phase, result_text
from engine.game import decide
from engine.history import replay, undo
from engine.setup_file import parse_setup
from engine.state import evolve, new_game
from engine.views import seat_view

PINS = Path(__file__).parents[2] / "fixtures" / "release-1"

FACTS = {
    "Wished": "seat card",
    "Dealt": "roles",
    "Chosen": "by choice",
    "PhaseBegan": "phase",
    "Voted": "seat target",
    "Ordered": "seat target second drawn",
    "TeamOrdered": "group order",
    "Readied": "seat ready",
    "VoteDropped": "seat",
    "OrderDropped": "seat",
    "TeamOrderDropped": "group",
    "DayEnded": "verdict",
    "NightEnded": "deeds",
    "Learned": "seat finding",
    "TeamLearned": "group news",
    "Died": "flip cause last_gasp",
    "StockChanged": "seat stock",
    "KillAbsorbed": "seat",
    "Suspended": "seat",
    "Pardoned": "seat",
    "GaspClosed": "seat used",
    "GameEnded": "outcome",
    "Undone": "to",
    "Phase": "kind number",
    "Choice": "picks prisoner",
    "TeamOrder": "by target carrier sacrifice_as",
    "Verdict": "kind lynched",
    "Flip": "seat label note phase how",
    "Leak": "night seats",
    "Deed": "seat verb target finding false second moved_to drawn",
    "Outcome": "kind side winners",
}
"""The fields that are pinned, in the order in which a case shows them. A field that is added later is not looked at."""


def read(name):
    return json.loads(lzma.decompress((PINS / f"{name}.json.xz").read_bytes()))


def shown(value):
    kind = "Choice" if isinstance(value, Choice) else type(value).__name__
    if kind in ("Finding", "Feed"):
        return f"{kind}({value.night} {shown(value.target)} '{result_text(value, '#{}'.format)}')"
    if kind in FACTS:
        return f"{kind}({' '.join(shown(getattr(value, field)) for field in FACTS[kind].split())})"
    if isinstance(value, dict):
        return shown([f"{key}={item}" for key, item in sorted(value.items())])
    if isinstance(value, list | tuple):
        return f"[{' '.join(map(shown, value))}]"
    return "-" if value is None else str(value)


@cache
def _setup(text, house_rules, changes):
    return parse_setup(text, house_rules, json.loads(changes))


def setup_of(case, texts):
    return _setup(texts[case["setup"]], tuple(case["house_rules"]), json.dumps(case["changes"]))


def _command(kind, *values):
    if kind == "Choose" and values[1]:
        return cmd.Choose(values[0], Choice(*values[1]))
    if kind == "Start" and values:
        return cmd.Start(tuple(values[0]))
    return getattr(cmd, kind)(*values)


def _staging(roles, choice, stock, night):
    return [
        ev.Dealt(dict(enumerate(roles))),
        *([ev.Chosen(None, Choice(*choice))] if choice else []),
        *(ev.StockChanged(seat, amount, "given by the position") for seat, amount in stock),
        ev.PhaseBegan(Phase("night", night)),
    ]


def _views_digest(state):
    """What each seat sees of its card, stock, last gasp and legal targets."""
    views = [seat_view(state, seat) for seat in range(state.players)]
    seen = [
        (view.card, view.alive, view.stock, view.last_gasp, view.targets, view.team and view.team.targets)
        for view in views
    ]
    return f"views:{zlib.crc32(json.dumps(seen).encode()) & 0xFFFF:04x}"


class Playing:
    """A case begins at the sign-up, or at the night that its `stage` describes."""

    def __init__(self, case, texts):
        self.start = new_game(setup_of(case, texts), case["players"], case["seed"].to_bytes(32))
        self.decisions = [_staging(**case["stage"])] if "stage" in case else []
        self.state = reduce(evolve, self._log(), self.start)

    def _log(self):
        return (event for decision in self.decisions for event in decision)

    def send(self, command):
        """The facts that follow from a command, which is given as its class's name and then its values."""
        try:
            events = [undo(self.decisions)] if command == ["Undo"] else decide(self.state, _command(*command))
        except cmd.RefusedError as error:
            return [f"Refused({error.why.name} {shown(error.seat)})"]
        self.decisions.append(events)
        before = self.state.phase
        self.state = replay(self.start, self._log()) if command == ["Undo"] else reduce(evolve, events, self.state)
        return [*map(shown, events), *([_views_digest(self.state)] if self.state.phase != before else [])]
