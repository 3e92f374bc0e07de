"""A game's channels, and its relayed chat, as text to keep."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.render.direction import isolated
from bot.render.marks import unmarked
from bot.render.markup import SECOND, bold, escape, lines, named, quote, unformatted, without_codes
from bot.render.message import Attachment, Message
from bot.render.scene import Scene

LONGEST_CHAT_SHOWN = 12_000
_MOMENT = re.compile(r"(?<!\\)<t:(\d+):[fR]>(?: \(<t:\d+:R>\))?")


@dataclass(frozen=True, slots=True)
class Post:
    """What a person wrote."""

    user_id: int
    name: str
    text: str
    edited_text: str | None = None
    deleted: bool = False


def files(
    scene: Scene, sections: Mapping[str, Sequence[tuple[int, Post | Message]]], most_bytes: int
) -> list[Attachment]:
    """`sections` has each channel's posts, with their times."""
    entries = [f"{without_codes(scene.label)}. Times are UTC."]
    for kind, said in sections.items():
        entries.append(f"\n===== {kind} =====")
        entries += [_entry(_stamp(at), item) for at, item in said]
    parts: list[list[str]] = [[]]
    size = 0
    for entry in entries:
        weight = len(entry.encode()) + 1
        if size + weight > most_bytes:
            parts.append([])
            size = 0
        parts[-1].append(entry)
        size += weight
    return [Attachment(f"transcript-{number}.txt", "\n".join(part)) for number, part in enumerate(parts, 1)]


def chat_files(chat: Sequence[Post]) -> tuple[Attachment, ...]:
    return (Attachment("team-chat.txt", "\n".join(_said(post.name, post.text) for post in chat)),) if chat else ()


def relayed_chat(chat: Sequence[Post], group: str) -> Message:
    title = f"The {escape(group)} chat that went by DM"
    body = lines(*(f"{bold(named(post.name, post.user_id))}\n{quote(post.text, post.user_id)}" for post in chat))
    if len(unmarked(body)) > LONGEST_CHAT_SHOWN:
        return Message(title=title, body="It is long, so here it is as a file.", files=chat_files(chat))
    return Message(title=title, body=body)


def _entry(stamp: str, item: Post | Message) -> str:
    """What the bot vouches for is inside the brackets, where no name or text can reach."""
    if isinstance(item, Message):
        text = lines("" if item.pings else item.text, item.title, item.body)
        text = unformatted(_MOMENT.sub(lambda moment: _stamp(int(moment[1]) * SECOND), text))
        return f"[{stamp}, bot] Last Gasp: {_indented(text)}"
    return lines(
        f"[{stamp}{', deleted' if item.deleted else ''}] {_said(item.name, item.text)}",
        None if item.edited_text is None else f"[{stamp}, edited to] {_said(item.name, item.edited_text)}",
    )


def _said(name: str, text: str) -> str:
    return f"{isolated(name)}: {_indented(without_codes(text))}"


def _indented(text: str) -> str:
    """So that nobody's second line can pass for someone else's post."""
    return "\n    ".join(text.splitlines())


def _stamp(at: int) -> str:
    return f"{datetime.fromtimestamp(at // SECOND, UTC):%Y-%m-%d %H:%M}"
