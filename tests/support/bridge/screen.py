"""A message as someone sees it at one moment."""

import re
from dataclasses import dataclass

_ESCAPE = re.compile(r"\\(.)|\*\*|__")


def lead_and_body(embeds):
    """A host's own words have an embed to themselves, with a footer that says so."""
    return [next((it for it in embeds if ("footer" in it) == is_lead), {}) for is_lead in (True, False)]


@dataclass(frozen=True)
class Seen:
    id: int
    channel_id: int
    author_id: int
    content: str
    title: str
    body: str
    controls: list[dict]

    @classmethod
    def of(cls, message):
        _, embed = lead_and_body(message.embeds)
        return cls(
            message.id,
            message.channel_id,
            message.author_id,
            message.content,
            embed.get("title", ""),
            embed.get("description", ""),
            [control for row in message.components for control in row["components"]],
        )

    @property
    def text(self):
        """Without bold or escapes."""
        markdown = "\n".join(filter(None, (self.content, self.title, self.body)))
        return _ESCAPE.sub(lambda match: match[1] or "", markdown)

    @property
    def buttons(self):
        return {control["label"]: control["custom_id"] for control in self.controls if "label" in control}

    @property
    def menus(self):
        return {control["placeholder"]: control for control in self.controls if "options" in control}
