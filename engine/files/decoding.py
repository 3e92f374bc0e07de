"""Decodes text files as people's editors save them."""

import re

from charset_normalizer import from_bytes

# The library takes `utf_16` and `utf_32` only with a byte-order mark.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class EncodingError(ValueError):
    """The bytes are not text in any encoding that `decode` reads."""


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise EncodingError("it is not text in a known encoding, so save it as UTF-8")
    # Files that were joined keep a byte-order mark at the start of each.
    return re.sub("(?m)^\ufeff", "", re.sub("\r\n?", "\n", str(match)))
