"""Why the engine or a reader said no. No wording here depends on a hidden role."""

from bot.render.catalogue import either
from bot.render.context import RenderContext
from bot.render.message import Message, note, refusal
from bot.render.text.markup import shorten
from bot.render.text.quoting import echoed
from engine.commands import RefusedError, Why
from engine.facts import NO_LYNCH
from engine.reading.roster import Unclear


def key_of(why: Why) -> str:
    return f"why.{why.name.lower().replace('_', '-')}"


def refused(render: RenderContext, error: RefusedError) -> Message:
    return refusal(key_of(error.why), name="" if error.seat is None else render.name(error.seat))


def unclear(render: RenderContext, match: Unclear) -> Message:
    typed = echoed(shorten(" ".join(match.typed.split()), 40), render.speaker)
    names = either(map(render.name, (*match.candidates, *([NO_LYNCH] if match.nobody else []))))
    if match.dead is not None:
        return refusal("unclear.dead", name=render.name(match.dead))
    if match.doubt == "no-name":
        return note("unclear.no-name")
    if match.doubt:
        return note(
            "uncast", what="unvote" if match.unvote else "named" if names else "vote", names=names, why=match.doubt
        )
    return note("unclear.ambiguous" if match.ambiguous else "unclear.unknown", typed=typed, names=names)
