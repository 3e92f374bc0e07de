"""The quotation marks of every language."""

import re

# Languages disagree on which mark of a pair opens, so any mark of a family closes any other.
_DOUBLE = '"“”„‟⹂＂〝〞〟❝❞״″'
_SINGLE = "'‘’‚‛＇❛❜׳´"
_FAMILIES = (_DOUBLE, _SINGLE, "«»", "‹›❮❯", "「」｢｣﹁﹂", "『』﹃﹄", "《》", "〈〉")
# These also stand for inches or an apostrophe, so they open only before a word and close only after one.
_TWO_FACED = '"”＂״″' + _SINGLE
_NEVER_OPEN = "〞〟❞」｣﹂』﹄》〉"

MARKS = "".join(_FAMILIES)
_ALWAYS_OPEN = "".join(mark for mark in MARKS if mark not in _TWO_FACED + _NEVER_OPEN)

OPENER = rf"[{_ALWAYS_OPEN}]|(?<!\w)[{_TWO_FACED}](?=\S)|<<(?![<@])|(?<![\w,]),,(?=[\w*\#!/\[])"
CLOSERS = {
    "<<": re.compile(">>"),
    # How „ is typed on a keyboard that lacks it.
    ",,": re.compile(f"[{_DOUBLE}]|[{_SINGLE}]{{2}}"),
    **{mark: re.compile(rf"[{family}](?<![{_TWO_FACED}](?=[A-Za-z0-9]))") for family in _FAMILIES for mark in family},
}

_VOTE_FIRST = re.compile(r"[*#!/\[]{0,4}+(?:un)?vote", re.IGNORECASE)


def is_sure(opener: str, inside: str) -> bool:
    """Whether two marks are a quotation for certain. Stray ones can pair up across lines, and so can apostrophes."""
    return "\n" not in inside and (opener not in _SINGLE or _VOTE_FIRST.match(inside) is not None)
