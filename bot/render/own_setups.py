"""The answers to `/setup`. A file's text is a stranger's, and is escaped like a player's."""

from bot.render.markup import Md, escape, fill, lines, paragraphs, quote
from bot.render.message import Attachment, Button, Control, Message
from bot.render.rules import about, sizes_text
from engine.setup import Setup

MAY_NOT = "Only those who may create games here can change its setups. `/host server` shows who that is."
TOO_LARGE = "That file is {size} bytes, and a setup may have {limit}. I have not opened it."
TOO_MANY = "This server has {limit} setups of its own, which is the most. Make room with `/setup remove`."
NOT_OWN = 'This server has no setup of its own called "{typed}". It has {names}.'
REMOVED = "✅ **{title}** is removed, and here is its file. Games that were made from it keep their own copy."


def refused(faults: str) -> Message:
    return Message("🚫 That file is not a valid setup, so nothing has changed.", body=quote(faults), tone="alert")


def clash(faults: str) -> Message:
    text = "🚫 Those settings would break this setup, so nothing has changed. See also `/host settings server:True`."
    return Message(text, body=quote(faults), tone="alert")


def added(setup: Setup, replaced: bool) -> Message:
    text = fill(
        "✅ **{title}** is {done}, for {sizes}. Try it alone with `/host create setup:{name} practice:True`.",
        title=setup.title,
        done="replaced" if replaced else "added",
        sizes=Md(sizes_text(setup)),
        name=setup.name,
    )
    kept = "Games that were made from the old file keep it." if replaced else ""
    return Message(lines(text, kept), buttons=(_rules_button(setup),))


def shown(setup: Setup, source: str) -> Message:
    body = paragraphs(
        about(setup),
        "Its file is attached. To make a setup of your own from it, change its `name` and `title`, "
        "and send it with `/setup add`.",
    )
    return Message(
        title=f"Setup: {escape(setup.title)}",
        body=body,
        buttons=(_rules_button(setup),),
        files=(file(setup.name, source),),
    )


def file(name: str, source: str) -> Attachment:
    return Attachment(f"{name}.toml", source)


def _rules_button(setup: Setup) -> Button:
    return Button("Rules and cards", Control("setup-rules", value=setup.name))
