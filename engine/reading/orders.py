"""Reads a night order typed in a DM."""

import re

from engine.reading.naming.names import LONGEST_TYPED, is_literal_name, match_exactly, within_limit
from engine.reading.naming.spelling import key_of
from engine.reading.roster import NameMatch, Nobody, Roster, Unclear
from engine.reading.targets import is_everyday_word, match_target
from engine.reading.vocabulary import EVERYDAY, NEGATIONS, NO_ACTION
from engine.reading.voting.phrasing import words_of

_VERBS = (
    "act|action|attack|block|check|choose|cop|follow|guard|heal|inspect|investigate|jail|jailkeep|kill|nightkill|nk"
    "|order|pick|protect|role ?cop|roleblock|save|shoot|submit|target|track|vig|visit|watch"
)
_OPENING = re.compile(
    r"(?:(?:ok|okay|actually|please|tonight|then|so|i|we|i['’]?ll|we['’]?ll|will|want to|let['’]?s)[ ,]{1,3}+){0,4}",
    re.IGNORECASE,
)
_VERB = re.compile(rf"[*_/!#]{{0,4}}+(?:{_VERBS})(?:\*\*)?(?:[ ]?[:：]|(?=[\s<]))\s*+", re.IGNORECASE)
_LINK = re.compile(r"(?:on|to)\s++|(?:player|name|user):\s*+", re.IGNORECASE)
_COURTESY = re.compile(r"[ ,]{1,3}+(?:tonight|please|pls|plz|instead|thanks|thank you|thx)[.!]{0,3}+$", re.IGNORECASE)
# Struck, hidden and quoted text is no more an order than it is a vote.
_NOT_MEANT = re.compile(r"[?？؟\n]|~~|\|\||^>")


@within_limit
def read_order(text: str, roster: Roster) -> NameMatch:
    """Read a name, a verb and a name, or No Action. Anything else is Unclear."""
    typed = text.strip()
    if len(typed) > LONGEST_TYPED:
        return Unclear(typed[:LONGEST_TYPED])
    layers = peel_order(typed)
    is_doubtful = _NOT_MEANT.search(typed) is not None
    for layer in layers:
        # A question mark or a strike is harmless only as part of the name.
        if is_doubtful and not is_literal_name(layer, roster):
            continue
        if exact := match_exactly(layer, roster):
            return exact
        if key_of(layer) in NO_ACTION:
            return Nobody()
    if is_doubtful or NEGATIONS.intersection(words_of(typed)):
        return Unclear(typed)
    # Without a verb, the opening words may be the start of a name, or of chat.
    target = layers[-1] if any(map(_VERB.match, layers)) else typed
    match = match_target(target, roster, NO_ACTION)
    is_chat = bool(key_of(target)) and (EVERYDAY.issuperset(words_of(target)) or _VERB.fullmatch(f"{typed} "))
    return Unclear(target) if is_chat or is_everyday_word(target, match) else match


def peel_order(typed: str) -> list[str]:
    """The message, then what is left as each word round the target comes off."""
    layers = [typed]
    for pattern in (_OPENING, _VERB, _VERB, _LINK):
        if prefix := pattern.match(layers[-1]):
            layers.append(layers[-1][prefix.end() :])
    for _ in range(2):
        layers.append(_COURTESY.sub("", layers[-1]))
    return list(dict.fromkeys(layers))
