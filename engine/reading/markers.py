"""Finds each "vote" and "unvote" that a message says in its own voice, in one pass over Discord's markdown."""

import re
from dataclasses import dataclass, replace

from engine.reading.names import LONGEST_TYPED

# Every repeat is bounded or possessive, so nothing backtracks.
_TOKEN = re.compile(
    r"""
      (?P<escape>\\[^\w\s])
    | (?P<quote>^[ ]{0,8}+>(?:>>)?+(?![_.<:]))
    | (?P<link>https?://[^\s*|~`"]++)
    | (?P<opener>`{1,3}+ | ~~ | \|\| | [“„«「『] | (?<!\w)"(?=\S) | (?<!\w)['‘](?=[*#!/\[]{0,4}+(?:un)?vote)
        | \[(?:quote|code|spoiler|s)(?=[\]=]))
    | (?P<bold>\*\*|\[/?b\])
    | (?P<stop>\n|\[/(?:un)?v(?:ote)?\])
    | (?P<marker>\[(?:un)?vote\] | \[v\] | (?:\#\#[ ]?|(?<![\w!/])[!/])?+
        (?<![^\W_]) (?<![^\W_]-) (?:(?:un|re)-?)?vote (?![a-z0-9'’-]))
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CLOSERS = {
    opener: re.compile(closer, re.IGNORECASE)
    for opener, closer in {
        "`": "`",
        "``": "``",
        "```": "```",
        "~~": "~~",
        "||": r"\|\|",
        '"': r'["”](?!\w)',
        "“": '[”"]',
        "„": '[“”"]',
        "«": "»",
        "「": "」",
        "『": "』",
        "'": r"'(?!\w)",
        "‘": r"[’'](?!\w)",
        "[quote": r"\[/quote\]",
        "[code": r"\[/code\]",
        "[spoiler": r"\[/spoiler\]",
        "[s": r"\[/s\]",
    }.items()
}
_SEPARATOR = re.compile(r"[ \t]{0,8}+[:：]?+[ \t]{0,8}+")
_NO_TARGET_YET = re.compile(r"[\s*_:：;,=>\-–—]*+(?:(?:for|on|to(?: lynch| eliminate)?)\s++)?", re.IGNORECASE)
_CONTEXT = 80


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

    @property
    def is_unvote(self) -> bool:
        return "un" in self.word.lower()

    @property
    def is_command(self) -> bool:
        return not self.word[0].isalpha()


def find_markers(text: str, names: tuple[str, ...]) -> list[Marker]:
    """The markers outside quotes, code, struck text and spoilers. Markup in one of `names` is not taken as markup."""
    return _Scanner(text, names).scan()


@dataclass(frozen=True, slots=True)
class _Pending:
    """A marker whose target has not ended yet."""

    word: str
    bold: bool
    before: str
    resumed: int
    earlier: str = ""
    """What follows the marker is `earlier` and then the text from `resumed`."""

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
                line_end = -1 if token[0].endswith(">>>") else self.text.find("\n", token.end())
                return len(self.text) if line_end < 0 else line_end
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
                self._finish_marker(token.start())
                if token[0] == "\n":
                    self.earlier, self.resumed = "", token.end()
            case "marker":
                self._finish_marker(token.start())
                self.pending = _Pending(token[0], self.bold, self._line_before(token.start()), token.end())
                return self._skip_name(token.end())
        return token.end()

    def _skip_span(self, token: re.Match[str]) -> int:
        opener = token[0].lower()
        closer = None if opener in self.never_closed else _CLOSERS[opener].search(self.text, token.end())
        if closer is None:
            self.never_closed.add(opener)
            return token.end()
        if opener in ("~~", "||") or opener[0] == "[":
            self.earlier, self.resumed = self._line_before(token.start()), closer.end()
            if self.pending and opener in ("~~", "[s"):
                so_far = self.pending.after(self.text, token.start())
                if _NO_TARGET_YET.fullmatch(so_far):
                    # "vote: ~~Ann~~ Bo" withdraws a name, and its target is still to come.
                    self.pending = replace(self.pending, earlier=so_far, resumed=closer.end())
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
                return end
        return position

    def _has_target(self, end: int) -> bool:
        if self.pending is None:
            return False
        after = self.pending.after(self.text, end)
        return len(after) > LONGEST_TYPED or bool(after.strip(" \t:："))

    def _finish_marker(self, end: int) -> None:
        if pending := self.pending:
            after = pending.after(self.text, end)
            beyond = self.text[end : end + _CONTEXT].partition("\n")[0]
            self.markers.append(Marker(pending.word, pending.bold, pending.before, after, beyond))
        self.pending = None
