"""Takes in a host's picture. Discord's address for it expires, so a small copy is kept."""

from base64 import b64encode
from contextlib import suppress
from functools import partial
from io import BytesIO

from PIL import Image, ImageOps

from bot.service.game.context import GameContext
from bot.service.platform import Platform, PlatformError

LARGEST_UPLOAD = 10 * 2**20
MOST_PIXELS = 50_000_000
SHOWN_SIZE = (640, 640)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def taken_in(game: GameContext, answer: str) -> str | None:
    """`answer` is a form's. Gives WebP in base64, or None if it is no picture or is too large."""
    size, _, url = answer.partition(" ")
    if int(size) > LARGEST_UPLOAD:
        return None
    content = game.request.learn(("download", url), partial(_download, url=url))
    return game.request.compute(game.row.guild_id, _shrunk, content) if content else None


async def _download(platform: Platform, url: str) -> bytes | None:
    """A failure must not cost the host the text that came with it."""
    with suppress(PlatformError):
        return await platform.download(url)
    return None


def _shrunk(content: bytes) -> str | None:
    """The copy has none of the file's metadata, such as where a photo was taken."""
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                return None
            image.thumbnail(SHOWN_SIZE)
            ImageOps.exif_transpose(image).convert("RGBA").save(small := BytesIO(), "WEBP")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return b64encode(small.getvalue()).decode()
