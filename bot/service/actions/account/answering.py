"""The buttons under a question."""

from bot.render.message import note
from bot.service.dispatch.prompts import stored_intent
from bot.service.dispatch.registry import free_action
from bot.service.dispatch.request import Reply, RequestContext, denied
from bot.service.dispatch.routing import run


@free_action("answer", control=True)
def answer(request: RequestContext, value: str) -> Reply:
    key, _, place = value.partition(".")
    row = request.store.prompt(key)
    if row is None:
        raise denied("prompt-used")
    if row.user_id != request.caller.user_id:
        raise denied("not-your-button")
    request.store.delete(row)
    return run(request, stored_intent(row.intents[int(place)])) if place else note("cancelled")
