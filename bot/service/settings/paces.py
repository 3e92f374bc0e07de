"""Reads a typed pace: the lengths of a day, a night and the pre-game."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from bot.service.dispatch.request import denied
from bot.service.settings.lengths import NUMBER, UNIT, in_range, length_of, parse_span, spelt_out
from bot.service.settings.typed import echo, which
from bot.units import span

PACES = {"quick": "5m/90s/2m", "live": "15m/3m/5m", "12h/12h": "12h/12h", "48h/24h": "48h/24h"}
PHASES = ("day", "night", "pregame")

_LONGEST_TYPED = 120
_SLASH = re.compile(r" ?[/\\|;-] ?")
_GAP = re.compile(r"(,? (?:and )?|(?<=[a-z]),)(?=[\d.])")
# The comma of "48,24h" is no decimal point. That of "1,5h" is.
_LISTING_COMMA = re.compile(r"(?<=\d\d),(?=\d)|(?<=\d),(?=\d)(?!5|25|75)")
_LENGTH = rf"(?P<length>(?:{NUMBER} ?{UNIT} ?)+?)"
_PHASE = r"(?P<phase>day|night|pre-? ?game)s?"
_THEN = r"(?:[ ,/;]+(?:and )?(?:an? )?|$)"
_LABELLED = (re.compile(rf"{_LENGTH}{_PHASE}{_THEN}"), re.compile(rf"{_PHASE}[ :=]+{_LENGTH}{_THEN}(?![\d.])"))


def parse_pace(text: str) -> dict[str, str]:
    """A named pace, or `DAY`, `DAY/NIGHT` or `DAY/NIGHT/PREGAME`. A length left out repeats the one before."""
    typed = spelt_out(text)
    readings = _readings(PACES.get(typed, typed)) if len(typed) <= _LONGEST_TYPED else []
    if not readings:
        raise denied("bad-pace", typed=echo(text))
    possible = [parts for parts in readings if all(in_range(length_of(part)) for part in parts)]
    if len(possible) > 1:
        raise which(text, ("/".join(_filled(parts)[: max(2, len(parts))]) for parts in possible))
    return dict(zip(PHASES, _filled((possible or readings)[0]), strict=True))


def _filled(parts: list[str]) -> list[str]:
    lengths = [span(parse_span(part)) for part in parts]
    return lengths + lengths[-1:] * (len(PHASES) - len(lengths))


def _readings(typed: str) -> list[list[str]]:
    """Every list of lengths that the text could be."""
    if labelled := _by_label(typed):
        return [labelled]
    splits = [_SLASH.split(typed)] if _SLASH.search(typed) else _splits(_LISTING_COMMA.sub(", ", typed))
    readings = (reading for parts in splits if len(parts) <= len(PHASES) for reading in _with_units(parts))
    return [parts for parts in readings if None not in map(length_of, parts)]


def _by_label(typed: str) -> list[str] | None:
    """`48h days, 24h nights`, or `night 24h day 48h`."""
    for pattern in _LABELLED:
        found = [(re.sub("[- ]", "", match["phase"]), match["length"].strip()) for match in pattern.finditer(typed)]
        lengths = dict(found)
        if len(found) > 1 and lengths.keys() == set(PHASES[: len(found)]) and not pattern.sub("", typed):
            return [lengths[phase] for phase in PHASES[: len(found)]]
    return None


def _splits(typed: str) -> Iterator[list[str]]:
    """Without a slash, `1d 12h` may be one length or two. Where there are commas, only they divide."""
    pieces = _GAP.split(typed)
    gaps = range(1, len(pieces), 2)
    places = [place for place in gaps if "," in pieces[place]] or gaps
    for count in range(len(PHASES)):
        for cuts in combinations(places, count):
            yield ["".join(pieces[start + 1 : end]) for start, end in pairwise((-1, *cuts, len(pieces)))]


def _with_units(parts: list[str]) -> list[list[str]]:
    """`48/24` is in hours, as is any pace of half days. `15/3` could be in anything."""
    bare = [part for part in parts if re.fullmatch(NUMBER, part)]
    if not bare:
        return [parts]
    in_half_days = all(part.isdecimal() and int(part) % 12 == 0 for part in bare)
    in_hours = len(parts) > 1 and in_half_days and all(part in bare or "h" in part for part in parts)
    return [[part + unit if part in bare else part for part in parts] for unit in ("h" if in_hours else "mhd")]
