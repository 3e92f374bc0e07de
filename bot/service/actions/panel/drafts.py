"""A night's draft on the panel."""

from bot.render.catalogue import say
from bot.render.host import panel
from bot.render.message import Message, note
from bot.render.public.town import held_clock
from bot.render.text.markup import lines
from bot.service.actions.panel.home import panel_action, picked, undoable
from bot.service.dispatch.request import Reply, denied
from bot.service.game import commands, review
from bot.service.game.context import GameContext
from engine.commands import EndPhase, RefusedError, Why, require
from engine.draft import Draft, draft_of


def _draft(game: GameContext) -> Draft:
    require(game.phase.kind == "night", Why.NOT_NIGHT)
    return draft_of(game.state)


def page(game: GameContext) -> Message:
    draft = _draft(game)
    return panel.draft_page(game.render, draft, review.standing(game, draft), undoable(game))


draft_page = panel_action("draft")(page)


@panel_action("draft-order")
def order_page(game: GameContext, *values: str) -> Reply:
    draft = _draft(game)
    deed = next((it for it in draft.record.deeds if f"{it.seat}/{it.ability}" == picked(values)), None)
    if deed is None:
        raise RefusedError(Why.NO_SUCH_ORDER)
    return panel.order_page(game.render, draft, deed)


@panel_action("publish")
def publish(game: GameContext) -> Reply:
    if not review.is_on(game):
        raise denied("no-draft-yet")
    if review.publish(game) and game.row.paused_at is None:
        commands.apply_command(game, EndPhase())
        return note("draft.dawned")
    review.stop_waiting(game)
    return Message(lines(say("draft-state.published"), held_clock(game.render)))
