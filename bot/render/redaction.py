"""Takes one person out of the stored copy of a message."""

from dataclasses import replace

from bot.render import marks, say
from bot.render.markup import mention
from bot.render.message import Message


def redacted(message: Message, user_id: int, placeholder: str) -> Message:
    def without(text: str) -> str:
        text = marks.erased(text, user_id, name=placeholder, words=say.ERASED_WORDS)
        return text.replace(mention(user_id), placeholder)

    return replace(
        message,
        text=without(message.text),
        title=without(message.title),
        body=without(message.body),
        addressee=without(message.addressee),
        pings=tuple(user for user in message.pings if user != user_id),
    )
