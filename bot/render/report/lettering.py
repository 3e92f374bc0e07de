"""The font of the bot's pictures."""

import io
from functools import cache

import pymupdf_fonts
from PIL import ImageFont


@cache
def _file() -> bytes:
    """FiraGO Bold."""
    data: bytes = pymupdf_fonts.myfont("figbo")
    return data


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_file()), size)


def drawable(text: str) -> str:
    """Without what the font lacks, such as emoji and Chinese, for each of which it would draw the same box."""
    box = bytes(font(20).getmask("\U0010ffff"))
    return " ".join("".join(it for it in text if it.isspace() or bytes(font(20).getmask(it)) != box).split())
