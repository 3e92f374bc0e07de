"""Reads the vote in a message."""

import re
from collections.abc import Iterator
from itertools import islice

from engine.reading.effort import TooMuchWorkError, charge
from engine.reading.markers import Marker, find_markers
from engine.reading.names import give_up, is_literal_name, match_exactly, within_limit
from engine.reading.phrasing import Form, form_of, has_colon, words_of
from engine.reading.roster import Match, Roster, Unvote
from engine.reading.spelling import key_of
from engine.reading.targets import is_everyday_word, is_recognized, match_leading_target, match_target
from engine.reading.vocabulary import EVERYDAY, NAMELESS, NO_LYNCH, VOTE_TOPICS

# A message can hold hundreds of lines that look like votes.
_MOST_TRIES = 20
_MOST_MARKERS = 100
_STEPS_FOR_A_MARKER = 15
_NOT_A_TARGET = VOTE_TOPICS | NAMELESS
_COLON = re.compile(r"[*_]{0,4}+\s*+[:：]")
_BEFORE_TARGET = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[*_]++(?=\s)",
        r"[:;,=>\-–—]++",
        # A slash command copied as text shows its option's label.
        r"(?:player|target|name|user|who):",
        r"(?:for|on|to(?: (?:lynch|eliminate))?)\s",
    )
)


@within_limit
def read_vote(text: str, roster: Roster) -> Match | Unvote | None:
    """The last vote or unvote in a message, or None if it holds neither."""
    for marker, form in islice(_possible_votes(text, roster), _MOST_TRIES):
        read = _read_unvote if marker.is_unvote else _read_target
        try:
            if reading := read(marker, form, roster):
                return reading
        except TooMuchWorkError:
            # It may be the vote that stands, so no earlier one can be taken in its place.
            return give_up(marker.after.lstrip("*_:： \t"), roster)
    return None


@within_limit
def match_vote(text: str, roster: Roster) -> Match:
    """Read the argument of /vote: a name, or a word for No Lynch."""
    return match_target(text, roster, NO_LYNCH)


def _possible_votes(text: str, roster: Roster) -> Iterator[tuple[Marker, Form]]:
    """The markers that are not talk, last first."""
    markers = find_markers(text, tuple(name for known_as in roster.names for name in known_as))
    charge(roster, _STEPS_FOR_A_MARKER * len(markers))
    for marker in reversed(markers[-_MOST_MARKERS:]):
        if (form := form_of(marker)) is not Form.TALK:
            yield marker, form
    if len(markers) > _MOST_MARKERS:
        raise TooMuchWorkError


def _typed_target(marker: Marker, roster: Roster) -> str:
    colon = _COLON.match(marker.after)
    typed = marker.after[colon.end() if colon else 0 :].strip()
    # One layer at a time, since a name may itself start with any of them.
    for layer in _BEFORE_TARGET:
        if (prefix := layer.match(typed)) and not _starts_name(typed, prefix.end(), roster):
            rest = typed[prefix.end() :].strip()
            if match_exactly(rest, roster) or not match_exactly(typed, roster):
                typed = rest
    return typed


def _starts_name(typed: str, length: int, roster: Roster) -> bool:
    return any(len(name) >= length and typed.startswith(name) for known_as in roster.names for name in known_as)


def _read_target(marker: Marker, form: Form, roster: Roster) -> Match | None:
    typed = _typed_target(marker, roster)
    if _is_about_voting(marker, typed, roster):
        return None
    if form is Form.BARE:
        match = match_vote(typed, roster)
        stands_alone = marker.bold or not words_of(marker.beyond)
        return match if stands_alone and is_recognized(match) and not is_everyday_word(typed, match) else None
    match = match_leading_target(typed, roster, NO_LYNCH)
    if form is Form.STRESSED:
        is_sentence = not is_recognized(match) and EVERYDAY.intersection(words_of(typed)[:1])
        # "**vote me**" still earns a question, as it may be a self-vote.
        if (is_sentence or is_everyday_word(typed, match)) and key_of(typed) not in ("me", "myself"):
            return None
    return match


def _is_about_voting(marker: Marker, typed: str, roster: Roster) -> bool:
    """Whether what follows "vote" is nothing, a question, or a word such as "count"."""
    is_explicit = has_colon(marker) or marker.is_command
    if is_literal_name(typed, roster):
        # Even with a player called Count, "vote count" asks for the count.
        return not is_explicit and typed.casefold() in _NOT_A_TARGET
    if typed.rstrip("*_ !").endswith(("?", "？")) and len(typed.split()) < 4 and not (is_explicit and marker.bold):
        return True
    if VOTE_TOPICS.intersection(words_of(typed)[:1]):
        return not match_exactly(typed, roster) or (not is_explicit and key_of(typed) in VOTE_TOPICS)
    return not typed.strip("*_ .!?")


def _read_unvote(marker: Marker, form: Form, roster: Roster) -> Unvote | None:
    rest = marker.after.strip("*_ \t")
    if rest.startswith("?"):
        return None
    if form is not Form.BARE or rest.startswith(".") or words_of(rest) in ([], ["for", "now"]):
        return Unvote()
    old_target = match_vote(rest, roster)
    names_old_target = is_recognized(old_target) and not is_everyday_word(rest, old_target)
    return Unvote() if names_old_target and not rest.endswith("?") else None
