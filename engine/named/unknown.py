"""Reads a role that the catalogue lacks. Only its side is taken from it: a "Tracker Inventor" is no Tracker."""

import re

from engine.files.words import same_word
from engine.named.catalogue import catalogue
from engine.named.defaults import LONGEST_NAME
from engine.named.phrase import Phrase, read_phrase
from engine.named.words import THIRD_PARTY, RoleError, Word, names

_LONGEST_SIDE = 2
"""In words."""


def manual_role(typed: str, heading: str | None, has_ended: bool, *, is_plural: bool) -> tuple[Phrase, str]:
    """Its side, and its name with the side in front. Raises `RoleError` if the side is in doubt."""
    name = re.sub(r"(?<=[^\Wsu])s$", "", typed) if is_plural else typed
    words = re.findall(r"[^\W_]+", name)
    runs = (" ".join(words[at : at + length]) for at in range(len(words)) for length in range(1, _LONGEST_SIDE + 1))
    found = [word for run in runs if (known := same_word(run, names())) for word in names()[known]]
    written = [catalogue().sides[word.key].name for word in found if word.kind == "side"]
    roles = [catalogue().roles[word.key] for word in found if word.kind == "role"]
    usual = [catalogue().sides[side].name for role in roles if (side := role.side or role.usual_side)]
    if not written and (heading == THIRD_PARTY[0] or Word("third-party") in found):
        raise RoleError("say which third party it is, such as Serial Killer, Survivor or Jester")
    if not written and heading not in (None, "Town") and has_ended:
        raise RoleError(f"I cannot tell whether the heading '{heading}' still holds, so give its side")
    side = next(filter(None, (*written, heading, *usual, "Town")))
    name = name if name.casefold().startswith(f"{side} ".casefold()) else f"{side} {name}"
    if len(name) > LONGEST_NAME:
        raise RoleError(f"a manual role's name may have {LONGEST_NAME} characters")
    return read_phrase(side), side + name[len(side) :]
