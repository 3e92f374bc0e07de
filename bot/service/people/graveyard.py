"""The chat of the dead, for a game in which no channel can keep it secret."""

from bot.render.catalogue import commas, say
from bot.render.message import Message
from bot.render.text.markup import Md, bold, lines, paragraphs
from bot.render.text.quoting import quote
from bot.service.game.context import GameContext, name_of
from bot.storage.tables import PersonRow

CHAT = "graveyard"
_LINES_RETOLD = 10


def members(game: GameContext) -> list[PersonRow]:
    """Nobody joins while they could still send a last gasp. At a table the dead need not ask."""
    if not (game.running and game.row.by_dm):
        return []
    silent = game.state.alive | game.state.gasps | (game.gone if game.at_table else frozenset())
    dead = (game.people[seat.user_id] for seat in game.seats if seat.user_id and seat.number not in silent)
    return [person for person in dead if (game.at_table or person.graveyard == "in") and not person.departed]


def _others(game: GameContext, user_id: int) -> dict[str, object]:
    names = [name_of(person) for person in members(game) if person.user_id != user_id]
    return {"others": len(names), "names": commas(names)}


def _line(game: GameContext, user_id: int, text: str) -> Md:
    return say("dead-chat.line", name=bold(name_of(game.people[user_id])), text=quote(text, user_id))


def welcome(game: GameContext, user_id: int) -> Md:
    posts = [post for post in game.store.texts.posts(game.row.id, CHAT) if post.text][-_LINES_RETOLD:]
    earlier = lines(*(_line(game, post.user_id, post.text) for post in posts))
    return paragraphs(say("dead-chat", **_others(game, user_id)), earlier and lines(say("dead-chat.earlier"), earlier))


def pass_on(game: GameContext, text: str) -> Message:
    """Gives the sender's receipt."""
    sender = game.caller.user_id
    game.add_post(CHAT, text)
    line = Message(_line(game, sender, text), silent=True)
    for person in members(game):
        if person.user_id != sender:
            game.chatter.user(person.user_id, line)
    game.chatter.hosts(line)
    return Message(say("dead-chat.passed-on", **_others(game, sender)), silent=True)
