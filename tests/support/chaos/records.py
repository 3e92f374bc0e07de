"""The bot's database, read with plain SQL."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from types import SimpleNamespace

from tests.support import sql

_JSON = {"data", "body", "settings", "aliases"}
_ORDERS = {"events": "sequence", "commands": "id", "seats": "number", "people": "user_id", "notes": "id"}


@dataclass
class Period:
    """One phase of one game, from when it opens or an undo opens it again."""

    name: str
    began: SimpleNamespace
    ended: SimpleNamespace | None = None
    ended_by: SimpleNamespace | None = None
    held: SimpleNamespace | None = None
    """What began its review or its twilight: the rules, or an undo."""
    held_by: SimpleNamespace | None = None

    @property
    def while_open(self):
        """The part of it that took votes and orders."""
        return Period(self.name, self.began, self.held, self.held_by) if self.held else self


@dataclass
class Game:
    row: SimpleNamespace
    events: list = field(default_factory=list)
    commands: list = field(default_factory=list)
    seats: list = field(default_factory=list)
    people: list = field(default_factory=list)
    notes: list = field(default_factory=list)

    def __str__(self):
        return f"game {self.row.id}"

    @property
    def standing(self):
        """The events that no undo has taken back."""
        return _standing(self.events)

    def data_of(self, kind):
        return [event.data for event in self.standing if event.kind == kind]

    @property
    def deaths(self):
        """By seat, less its revivals."""
        died = Counter(death["flip"]["seat"] for death in self.data_of("Died"))
        return died - Counter(revival["seat"] for revival in self.data_of("Revived"))

    @property
    def periods(self):
        periods = []
        causes = {command.after + 1: command for command in self.commands}
        for event in self.events:
            if event.kind in ("PhaseBegan", "GameEnded", "Undone") and periods and periods[-1].ended is None:
                periods[-1].ended = event
                periods[-1].ended_by = None if event.kind == "Undone" else causes.get(event.decision)
            if event.kind == "Held":
                periods[-1].held, periods[-1].held_by = event, causes.get(event.decision)
            if event.kind in ("PhaseBegan", "Undone"):
                stages = [e for e in _standing(self.events[: event.sequence]) if e.kind in ("PhaseBegan", "Held")]
                opening = [e for e in stages if e.kind == "PhaseBegan"][-1]
                if (phase := opening.data["phase"])["kind"] != "over":
                    periods.append(Period(name_of(phase), event, held=event if stages[-1].kind == "Held" else None))
        return periods


def name_of(phase):
    return "Pre-game" if phase["kind"] == "pregame" else f"{phase['kind'].title()} {phase['number']}"


def _standing(events):
    standing = []
    for event in events:
        if event.kind == "Undone":
            standing = [earlier for earlier in standing if earlier.sequence <= event.data["to"]]
        else:
            standing.append(event)
    return standing


class Records:
    """One consistent view, even while the bot writes."""

    def __init__(self, url):
        with sql.session(url) as run:

            def rows(query):
                return [_with_json(row) for row in run(f"SELECT * FROM {query}")]

            run("BEGIN ISOLATION LEVEL REPEATABLE READ" if sql.is_postgres(url) else "BEGIN")
            self.games = {row.id: Game(row) for row in rows("games")}
            for table, order in _ORDERS.items():
                for row in rows(f"{table} ORDER BY {order}"):
                    getattr(self.games[row.game_id], table).append(row)
            self.outbox = rows("outbox ORDER BY id")
            self.posts = {row.message_id: row for row in rows("posts")}
            self.handled = {row.input_id for row in rows("handled")}
            checked = [] if sql.is_postgres(url) else run("PRAGMA integrity_check")
            self.damage = [finding for (finding,) in checked if finding != "ok"]
        self.commands_by_input = defaultdict(list)
        for game in self.games.values():
            for command in game.commands:
                self.commands_by_input[command.input_id].append(command)


def _with_json(row):
    named = row.named.items()
    return SimpleNamespace(**{name: json.loads(value) if value and name in _JSON else value for name, value in named})
