"""A game's rules and cards, as far as its players may know them."""

from bot.render.message import Message
from bot.render.public import rules
from bot.render.public.closed import closed_rules, sample_card
from bot.service.game.context import GameContext
from bot.service.story import writings


def rules_and_cards(game: GameContext) -> tuple[Message, Message]:
    setup, differences = game.public_setup, game.settings.differences(public=game.is_secret)
    if game.is_secret:
        post, cards = closed_rules(setup, differences), writings.with_lead(game, "sample", sample_card(setup))
    else:
        post, cards = rules.rules(setup, differences), rules.every_card(setup)
    return writings.with_lead(game, "about", post), cards
