"""Takes the target from the text after a marker."""

import re

from engine.reading.naming.longer_names import mind_longer_names
from engine.reading.naming.names import give_up, is_literal_name, match_exactly
from engine.reading.naming.spelling import key_of
from engine.reading.roster import NameMatch, Roster, Unclear
from engine.reading.targets import is_everyday_word, is_recognized, match_leading_target
from engine.reading.vocabulary import EVERYDAY, NAMELESS, NO_LYNCH, VOTE_TOPICS
from engine.reading.voting.markers import VOTE_LINK, Marker
from engine.reading.voting.phrasing import is_formula, words_of

_NOT_A_TARGET = VOTE_TOPICS | (NAMELESS - NO_LYNCH)
_SENTENCE_END = re.compile(r"[.!?]")
_COLON = re.compile(r"[*_]{0,4}+\s*+[:：]")
_BEFORE_TARGET = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[*_]++(?=\s)",
        r"[:;,=>\-–—]++",
        # A slash command copied as text shows its option's label.
        r"(?:player|target|name|user|who):",
        VOTE_LINK,
    )
)


def typed_target(marker: Marker, roster: Roster) -> str:
    colon = _COLON.match(marker.after)
    typed = marker.after[colon.end() if colon else 0 :].strip()
    # One layer at a time, since a name may itself start with any of them.
    for layer in _BEFORE_TARGET:
        if not (prefix := layer.match(typed)):
            continue
        rest = typed[prefix.end() :].strip()
        if not _starts_name(typed, prefix.end(), roster):
            if match_exactly(rest, roster) or not match_exactly(typed, roster):
                typed = rest
        # "vote for Ann 2" is for Ann 2, though a player may be called "for Ann".
        elif layer.pattern == VOTE_LINK and match_exactly(rest, roster) and not match_exactly(typed, roster):
            typed = rest
    return typed


def _starts_name(typed: str, length: int, roster: Roster) -> bool:
    return any(len(name) >= length and typed.startswith(name) for known_as in roster.names for name in known_as)


def leading_target(marker: Marker, typed: str, roster: Roster) -> NameMatch:
    """The target after a marker. The bold may end in the middle of its name: "**vote: Sam** (UK)"."""
    match, beyond = match_leading_target(typed, roster, NO_LYNCH), _SENTENCE_END.split(marker.beyond)[0]
    if not words_of(beyond) and match_exactly(typed, roster):
        return match
    return mind_longer_names(match, f"{typed} {beyond}", roster)


def is_name(typed: str, match: NameMatch) -> bool:
    # "nobody" is an everyday word too, and no less a target where it also fits a player.
    return is_recognized(match) and (key_of(typed) in NO_LYNCH or not is_everyday_word(typed, match))


def opens_like_chat(typed: str) -> bool:
    return key_of(typed) in EVERYDAY or not EVERYDAY.isdisjoint(words_of(typed)[:1])


def is_blank(typed: str, roster: Roster) -> bool:
    return not typed.strip("*_ .!?") and not is_literal_name(typed, roster)


def is_topic(marker: Marker, typed: str, roster: Roster) -> bool:
    """Whether what follows "vote" is a word such as "count"."""
    if is_literal_name(typed, roster):
        # Even with a player called Count, "vote count" asks for the count.
        return not is_formula(marker) and typed.casefold() in _NOT_A_TARGET
    if VOTE_TOPICS.intersection(words_of(typed)[:1]):
        return not match_exactly(typed, roster) or (not is_formula(marker) and key_of(typed) in VOTE_TOPICS)
    return False


def give_up_on(marker: Marker, roster: Roster) -> Unclear:
    return give_up(marker.after.lstrip("*_:： \t"), roster)
