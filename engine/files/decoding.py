"""Decodes text files as people's editors save them."""

import re
from math import inf

from charset_normalizer import from_bytes

# The library takes `utf_16` and `utf_32` only with a byte-order mark.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class EncodingError(ValueError):
    """The bytes are not text in any encoding that `decode` reads."""


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    # No threshold, so every encoding that fits is returned. The library's own choice is made for prose, and takes a
    # short UTF-8 file with "€5" in it for Windows-1252.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # The library makes a decoding a submatch of any with the same hash, as Latin-1 and UTF-16 text can have.
    readings = [str(reading) for match in matches for reading in (match, *match.submatch)]
    text = max((text for text in readings if "\0" not in text), key=_ascii_share, default=None)
    if text is None or not _ascii_share(text):
        raise EncodingError("it is not text in a known encoding, so save it as UTF-8")
    # Files that were joined keep a byte-order mark at the start of each.
    return re.sub("(?m)^\ufeff", "", re.sub("\r\n?", "\n", text))


def _ascii_share(text: str) -> float:
    """TOML and JSON are built of ASCII, and a wrong encoding dilutes it."""
    return 1 - len(re.sub("[\t-~]+", "", text)) / max(len(text), 1)
