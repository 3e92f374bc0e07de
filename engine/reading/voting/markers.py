"""Finds the markers in a message: each "vote" and "unvote" that is not quoted. It reads the markdown in one pass."""

import re
from dataclasses import dataclass

from engine.reading.naming.names import LONGEST_TYPED
from engine.reading.voting import quotation

# Every repeat is bounded or possessive, so nothing backtracks.
_TOKEN = re.compile(
    rf"""
      (?P<escape>\\[^\w\s])
    | (?P<quote>^[ ]{{0,8}}+>(?:>>)?+(?![_.<:]))
    | (?P<link>https?://[^\s*|~`"]++)
    | (?P<opener>`{{1,3}}+ | ~~ | \|\| | \[(?:quote|code|spoiler|s)(?=[\]=]) | {quotation.OPENER})
    | (?P<bold>\*\*|\[/?b\])
    | (?P<stop>\n|\[/(?:un?)?v(?:ote)?\])
    | (?P<marker>\[(?:un?)?v(?:ote)?\] | (?:\#\#|(?<![\w!/])[!/])uv\b | (?:\#\#[ ]?|(?<![\w!/])[!/])?+
        (?<![^\W_]) (?<![^\W_]-) (?:(?:un|re)-?)?vote (?![a-z0-9'’-]))
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CLOSERS = quotation.CLOSERS | {
    opener: re.compile(closer, re.IGNORECASE)
    for opener, closer in {
        "`": "`",
        "``": "``",
        "```": "```",
        "~~": "~~",
        "||": r"\|\|",
        "[quote": r"\[/quote\]",
        "[code": r"\[/code\]",
        "[spoiler": r"\[/spoiler\]",
        "[s": r"\[/s\]",
    }.items()
}
_SEPARATOR = re.compile(r"[ \t]{0,8}+[:：]?+[ \t]{0,8}+")
VOTE_LINK = r"(?:for|on|to(?: (?:lynch|eliminate))?)\s"
"""The words that may stand between "vote" and a name."""
_NO_TARGET_YET = re.compile(rf"[\s*_:：;,=>\-–—]*+(?:{VOTE_LINK}\s*+)?", re.IGNORECASE)
_CONTEXT = 80
_LONGEST_REMARK = 200
_MOST_LINE_BREAKS = 2


@dataclass(frozen=True, slots=True)
class Marker:
    word: str
    """As typed, with its prefix or brackets: "VOTE", "##vote", "[unvote]"."""
    bold: bool
    before: str
    """The end of what precedes it on its line."""
    after: str
    """What follows, up to the end of the bold span or line, a closing tag, or the next marker.
    Text that was struck out before the target is left out."""
    beyond: str
    """What follows that on the same line."""
    start: int = 0
    """Its place in the message."""
    name_end: int = 0
    """Where in `after` a player's name ends, if one is there letter for letter."""
    wrapped: bool = False
    """Its own line gave no target, so `after` is from the next."""
    quoted: bool = False
    """It seems to be in someone else's words."""

    @property
    def is_unvote(self) -> bool:
        return _is_unvote(self.word)

    @property
    def is_command(self) -> bool:
        return not self.word[0].isalpha()


def _is_unvote(word: str) -> bool:
    return "u" in word.lower()


def find_markers(text: str, names: tuple[str, ...]) -> list[Marker]:
    """The markers outside quotes, code, struck text and spoilers. Markup in one of `names` is not taken as markup."""
    return _Scanner(text, names).scan()


@dataclass(slots=True)
class _Pending:
    """A marker whose target has not ended yet."""

    word: str
    bold: bool
    before: str
    start: int
    resumed: int
    earlier: str = ""
    """What follows the marker is `earlier` and then the text from `resumed`."""
    name_end: int = 0
    line_breaks: int = 0

    def after(self, text: str, end: int) -> str:
        return (self.earlier + text[self.resumed : min(end, self.resumed + 2 * LONGEST_TYPED)])[: 2 * LONGEST_TYPED]


class _Scanner:
    def __init__(self, text: str, names: tuple[str, ...]) -> None:
        self.text = text
        self.names = {(len(name), name.lower()) for name in names if name}
        self.name_lengths = sorted({length for length, _ in self.names}, reverse=True)
        self.never_closed: set[str] = set()
        self.last_bold = max(text.rfind("**"), text.rfind("[/b]"), text.rfind("[/B]"))
        self.bold = False
        # The line so far is `earlier` and then the text from `resumed`, which leaves out what was struck or hidden.
        self.earlier, self.resumed = "", 0
        self.quoted_until = 0
        self.pending: _Pending | None = None
        self.markers: list[Marker] = []

    def scan(self) -> list[Marker]:
        position = 0
        while token := _TOKEN.search(self.text, position):
            position = self._step(token)
        self._finish_marker(len(self.text))
        return self.markers

    def _step(self, token: re.Match[str]) -> int:
        """Take one token, and return where to look for the next."""
        match token.lastgroup:
            case "quote":
                self._finish_marker(token.start())
                line_end = -1 if token[0].endswith(">>>") else self.text.find("\n", token.end())
                end = len(self.text) if line_end < 0 else line_end
                if self.text.startswith(" ", token.end()):
                    return end
                # Without the space Discord shows no quote, so its author may have meant a vote.
                self.quoted_until = max(self.quoted_until, end)
            case "opener":
                return self._skip_span(token)
            case "bold":
                if self.bold and self._has_target(token.start()):
                    self._finish_marker(token.start())
                elif self.pending and self.bold:
                    # "**Vote:** Ann" keeps its target outside the bold.
                    self.bold = False
                    return self._skip_name(token.end())
                self.bold = not self.bold and token.start() < self.last_bold
            case "stop":
                if token[0] == "\n":
                    return self._next_line(token)
                self._finish_marker(token.start())
            case "marker":
                self._finish_marker(token.start())
                before = self._line_before(token.start())
                self.pending = _Pending(token[0], self.bold, before, token.start(), token.end())
                return self._skip_name(token.end())
        return token.end()

    def _next_line(self, token: re.Match[str]) -> int:
        self.earlier, self.resumed = "", token.end()
        pending = self.pending
        if (
            pending
            and pending.line_breaks < _MOST_LINE_BREAKS
            and not pending.name_end
            and not _is_unvote(pending.word)
        ):
            so_far = pending.after(self.text, token.start())
            if _NO_TARGET_YET.fullmatch(f"{so_far} "):
                pending.earlier, pending.resumed = f"{so_far} ", token.end()
                pending.line_breaks += 1
                return self._skip_name(token.end())
        self._finish_marker(token.start())
        return token.end()

    def _skip_span(self, token: re.Match[str]) -> int:
        opener = token[0].lower()
        if token.start() < self.quoted_until and opener in quotation.CLOSERS:
            return token.end()
        closer = None if opener in self.never_closed else _CLOSERS[opener].search(self.text, token.end())
        if closer is None:
            self.never_closed.add(opener)
            return token.end()
        if opener in quotation.CLOSERS and not quotation.is_sure(opener, self.text[token.end() : closer.start()]):
            self.quoted_until = closer.end()
            return token.end()
        if opener in ("~~", "||") or opener[0] == "[":
            self.earlier, self.resumed = self._line_before(token.start()), closer.end()
            if self.pending and opener in ("~~", "[s"):
                so_far = self.pending.after(self.text, token.start())
                if _NO_TARGET_YET.fullmatch(so_far):
                    # "vote: ~~Ann~~ Bo" withdraws a name, and its target is still to come.
                    self.pending.earlier, self.pending.resumed = so_far, closer.end()
                    return self._skip_name(closer.end())
            self._finish_marker(token.start())
        elif self._has_target(token.start()):
            # Otherwise these quotation marks or backticks are round the target itself.
            self._finish_marker(token.start())
        return closer.end()

    def _line_before(self, end: int) -> str:
        return (self.earlier + self.text[max(self.resumed, end - _CONTEXT) : end])[-_CONTEXT:]

    def _skip_name(self, position: int) -> int:
        separator = _SEPARATOR.match(self.text, position)
        start = separator.end() if separator else position
        for length in self.name_lengths:
            end = start + length
            if not self.text[end : end + 1].isalnum() and (length, self.text[start:end].lower()) in self.names:
                if pending := self.pending:
                    pending.name_end = len(pending.after(self.text, end))
                return end
        return position

    def _has_target(self, end: int) -> bool:
        if self.pending is None:
            return False
        after = self.pending.after(self.text, end)
        return len(after) > LONGEST_TYPED or bool(self.pending.name_end or after.strip(" \t\r:：*_"))

    def _finish_marker(self, end: int) -> None:
        if pending := self.pending:
            after = pending.after(self.text, end)
            beyond = self.text[end : end + _LONGEST_REMARK].partition("\n")[0]
            if pending.line_breaks and not self._has_target(end):
                beyond = ""
            self.markers.append(
                Marker(
                    pending.word,
                    pending.bold,
                    pending.before,
                    after,
                    beyond,
                    start=pending.start,
                    name_end=pending.name_end,
                    wrapped=pending.line_breaks > 0,
                    quoted=pending.start < self.quoted_until,
                )
            )
        self.pending = None
