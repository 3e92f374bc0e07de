"""Takes one person out of the stored copy of a message."""

from dataclasses import replace

from bot.render.catalogue import say
from bot.render.message import Message
from bot.render.text import marks
from bot.render.text.markup import Md, mention


def redacted(message: Message, user_id: int, placeholder: str) -> Message:
    def without(text: str) -> Md:
        text = marks.erased(text, user_id, name=placeholder, words=say("erased-words"))
        return Md(text.replace(mention(user_id), placeholder))

    lead = message.lead
    if lead and lead.by == user_id:
        lead = replace(lead, picture="", by=None)
    return replace(
        message,
        text=without(message.text),
        title=without(message.title),
        body=without(message.body),
        addressee=without(message.addressee),
        plain=without(message.plain),
        lead=lead and lead.changed(without),
        pings=tuple(user for user in message.pings if user != user_id),
    )
