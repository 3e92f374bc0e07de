"""Tidies a setup's text as it is read, so that wherever it is shown it cannot break, hide or reorder a line."""

import re

# Control codes, and the marks, overrides and isolates that steer the direction of text. Scripts need joiners.
_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f]")


def one_line(text: str) -> str:
    """The text without control codes, and with one space for each run of spaces, tabs and line breaks."""
    words = [word for written in text.split() if (word := _CODES.sub("", written))]
    # A name made only of codes must not become empty, or a stored game with it would not load.
    return " ".join(words) or ("?" if text.strip() else "")


def several_lines(text: str) -> str:
    """Applies `one_line` to each line. Whoever shows the text must mark every line as a quotation."""
    return "\n".join(map(one_line, text.strip().splitlines()))
