"""A game's settings. Only those that a host has changed are stored, each as the text that they would type."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import get_args

from bot.render import say
from bot.render.markup import HOUR, MINUTE, fill, listing, span
from bot.service import library, timing
from bot.service.turn import denied
from engine.setup import DayRule, EditPolicy, Setup

OFF = "off"
DEFAULT = "default"
PACES = {"live": "15m/3m/5m", "12h/12h": "12h/12h", "48h/24h": "48h/24h"}
_YES_NO = {"on": "on", "yes": "on", "true": "on", "off": OFF, "no": OFF, "false": OFF}


def _span(text: str) -> str:
    return span(timing.parse_span(text))


def _span_or_off(text: str) -> str:
    return OFF if _YES_NO.get(text.lower()) == OFF else _span(text)


def _minutes_or_off(text: str) -> str:
    return OFF if _span_or_off(text) == OFF else span(timing.parse_span(text) // MINUTE * MINUTE)


def _local_times(text: str) -> str:
    if _YES_NO.get(text.lower()) == OFF:
        return OFF
    times, zone = timing.parse_local_times(text)
    return " ".join([*(f"{clock:%H:%M}" for clock in times), zone.key])


@dataclass(frozen=True, slots=True)
class Setting:
    suggestions: tuple[str, ...]
    parse: Callable[[str], str] | None = None
    """Without it, the suggestions are the only values."""
    mid_game: bool = False
    """It changes no rule, so it may change during a game."""

    def normalize(self, text: str) -> str:
        if self.parse:
            return self.parse(text)
        word = "-".join(text.lower().replace(",", " ").split())
        word = word if word in self.suggestions else _YES_NO.get(word, word)
        if word not in self.suggestions:
            raise denied(say.BAD_VALUE, typed=text[:40], values=listing(self.suggestions, "or"))
        return word


SWITCH = Setting(("on", OFF))
SETTINGS = {
    "day": Setting(("15m", "12h", "48h"), _span, mid_game=True),
    "night": Setting(("3m", "12h", "24h"), _span, mid_game=True),
    "pregame": Setting(("5m", "12h", "24h"), _span),
    "deadline-time": Setting(("20:00 Europe/London", "8am 8pm America/New_York", OFF), _local_times, mid_game=True),
    "day-rule": Setting(get_args(DayRule)),
    "self-votes": SWITCH,
    "mafia-day-talk": SWITCH,
    "edits": Setting(get_args(EditPolicy)),
    "last-gasp": Setting(("10m", "12h", OFF), _minutes_or_off),
    "count-every": Setting(("5m", "6h", OFF), _span_or_off, mid_game=True),
    "prod-after": Setting(("12h", "24h", OFF), _span_or_off, mid_game=True),
    "modkill-after": Setting((OFF, "24h", "48h"), _span_or_off, mid_game=True),
    "secrets": Setting(("auto", "dm", "channels")),
}


def parse_pace(text: str) -> dict[str, str]:
    """A named pace, or `DAY`, `DAY/NIGHT` or `DAY/NIGHT/PREGAME`. A length left out repeats the one before."""
    lengths = [_span(part) for part in PACES.get(text.strip().lower(), text).split("/", 2)]
    lengths += lengths[-1:] * (3 - len(lengths))
    return dict(zip(("day", "night", "pregame"), lengths, strict=True))


class Settings:
    def __init__(self, setup_source: str, changed: Mapping[str, str]) -> None:
        self._source = setup_source
        self._changed = changed
        self._lengths: dict[str, int] = {}
        self.base = library.load(setup_source)
        self._house_rules = tuple(key for key in self.base.house_rules if changed.get(key, OFF) != OFF)

    def __getitem__(self, key: str) -> str:
        return self._changed.get(key) or self.default(key)

    @property
    def names(self) -> list[str]:
        return [*SETTINGS, *self.base.house_rules]

    def default(self, key: str) -> str:
        # A house rule can change these too.
        base = library.load(self._source, self._house_rules)
        match key:
            case "day":
                return "48h"
            case "night":
                return "24h"
            case "pregame":
                return self["night"]
            case "day-rule":
                return base.day.rule
            case "self-votes":
                return "on" if base.day.self_votes else OFF
            case "mafia-day-talk":
                return "on" if "mafia" in base.groups and base.groups["mafia"].talks_by_day else OFF
            case "edits":
                return base.conduct.edits
            case "last-gasp":
                return span(base.conduct.last_gasp_minutes * MINUTE) if base.conduct.last_gasp_minutes else OFF
            case "count-every":
                return span(max(2, self.length("day") // 8 // MINUTE) * MINUTE)
            case "prod-after":
                return span(min(24 * HOUR, max(1, self.length("day") * 3 // 4 // MINUTE) * MINUTE))
            case "secrets":
                return "auto"
            case _:
                return OFF

    def length(self, key: str) -> int:
        """In milliseconds. Off is 0."""
        if key not in self._lengths:
            self._lengths[key] = 0 if self[key] == OFF else timing.parse_span(self[key])
        return self._lengths[key]

    def deadline(self, phase_kind: str, start: int) -> int:
        fixed = self["deadline-time"]
        return timing.deadline(start, self.length(phase_kind), None if fixed == OFF else fixed)

    @cached_property
    def setup(self) -> Setup:
        """The setup with every changed rule applied."""
        return library.load(self._source, *self.rule_changes)

    @property
    def rule_changes(self) -> tuple[tuple[str, ...], tuple[tuple[str, object], ...]]:
        """The house rules that are on, and the paths in the setup that other settings give a value."""
        changes: dict[str, object] = {
            "day.rule": self["day-rule"],
            "day.self_votes": self["self-votes"] != OFF,
            "conduct.edits": self["edits"],
            "conduct.last_gasp_minutes": self.length("last-gasp") // MINUTE,
        }
        if "mafia" in self.base.groups:
            changes["groups.mafia.talks_by_day"] = self["mafia-day-talk"] != OFF
        return self._house_rules, tuple(changes.items())

    def about(self, key: str) -> str:
        return say.SETTINGS[key] if key in SETTINGS else self.base.house_rules[key].summary

    def differences(self) -> list[str]:
        """The pace is left out: a setup has none of its own, and `pace` always states it."""
        keys = [key for key in self.names if key not in ("day", "night", "pregame") and self[key] != self.default(key)]
        return [fill(say.SETTING_LINE, key=key, value=self[key], about=self.about(key)) for key in keys]

    def pace(self) -> str:
        text = fill(say.PACE, day=self["day"], night=self["night"])
        pregame = fill(say.PACE_PREGAME, pregame=self["pregame"]) if self.base.pregame else ""
        fixed = "" if self["deadline-time"] == OFF else fill(say.PACE_FIXED, times=self["deadline-time"])
        return f"{text}{pregame}{fixed}"


@lru_cache(maxsize=1024)
def settings_of(setup_source: str, changed: tuple[tuple[str, str], ...]) -> Settings:
    """Shared, since working them out again would be a good part of every input's cost."""
    return Settings(setup_source, dict(changed))
