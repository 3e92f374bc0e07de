"""Takes one person out of the stored copy of a message."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.render.markup import escape, mention
from bot.render.message import Message


def redacted(message: Message, user_id: int, names: Iterable[str], placeholder: str, unsent: bool) -> Message:
    """A message that names them loses its quotations too, since those may be their words."""
    forms = [mention(user_id), *(form for name in names for form in (escape(name), name))]
    pattern = re.compile(
        "|".join(rf"(?<![^\W_]){re.escape(form)}(?![^\W_])" for form in sorted(forms, key=len, reverse=True))
    )
    message = replace(message, addressee=pattern.sub(placeholder, message.addressee))
    shown = [message.text, message.title, message.body]
    controls = [
        *(f"{button.label} {button.control.value}" for button in message.buttons),
        *(option.label for menu in message.menus for option in menu.options),
    ]
    if not unsent and any(pattern.search(text) or str(user_id) in text for text in controls):
        message = replace(message, menus=(), buttons=())
    if not any(map(pattern.search, shown)):
        return message
    text, title, body = (pattern.sub(placeholder, re.sub(r"(?m)^> .*", "> (erased)", part)) for part in shown)
    return replace(message, text=text, title=title, body=body, pings=tuple(set(message.pings) - {user_id}))
