"""Why the engine or a reader said no. No wording here depends on a hidden role."""

from bot.render import say
from bot.render.markup import echoed, fill, listing, shorten
from bot.render.message import Message, note
from bot.render.scene import Scene
from engine.commands import RefusedError, Why
from engine.facts import NO_LYNCH
from engine.reading.roster import Unclear

REASONS = {
    Why.ALREADY_STARTED: "The game has already started.",
    Why.WRONG_SIZE: "This setup cannot be played with that many players.",
    Why.NO_SUCH_CARD: "That role is not dealt in this setup.",
    Why.NO_SUCH_SEAT: "There is no such player in this game.",
    Why.NO_SUCH_SIDE: "There is no such side in this game.",
    Why.NOT_STARTED: "The game has not started yet.",
    Why.GAME_OVER: "The game is over.",
    Why.NOT_PREGAME: "The pre-game is over, and its choice is final.",
    Why.NOT_DEALT: "That has to wait until the roles are dealt.",
    Why.NOT_DAY: "Votes count only during the day.",
    Why.NOT_NIGHT: "Orders count only at night.",
    Why.NOTHING_TO_WAIT_FOR: "Ready is for the pre-game and the night. A day ends by votes or at its deadline.",
    Why.SENDER_DEAD: "The dead cannot do that.",
    Why.SENDER_SUSPENDED: "That seat is silenced for an edit: it has no voice, vote or order unless it is pardoned.",
    Why.TARGET_DEAD: "{name} is dead.",
    Why.SELF_VOTE: "A player cannot vote for themselves in this game.",
    Why.SELF_TARGET: "That power cannot be used on its owner.",
    Why.NO_POWER: "That role has no night action of its own.",
    Why.NO_STOCK: "There is no kill in stock to use tonight.",
    Why.NOT_IN_TEAM: "Only the Mafia can do that.",
    Why.TARGET_IN_TEAM: "The kill cannot be aimed at a member of the team.",
    Why.BAD_CARRIER: "The carrier must be a living member of the team.",
    Why.BAD_CHOICE: "That is not one of the choices.",
    Why.NO_SACRIFICE: "This setup has no sacrifice.",
    Why.BAD_DISGUISE: "A sacrifice cannot flip as that.",
    Why.LAST_OF_TEAM: "The last living member of the team cannot be sacrificed.",
    Why.NOT_SUSPENDED: "{name} has nothing to be pardoned for.",
    Why.NO_GASP: "You have no last gasp to send. It comes with a death, is used once, and lapses after a while.",
    Why.NOTHING_TO_UNDO: "There is nothing to undo: no day or night has ended since the deal, and nobody was removed.",
    Why.NO_SHOTS: "That power has no shots left.",
    Why.NOT_TONIGHT: "That cannot be used tonight.",
    Why.RESTING: "That power cannot be used on two nights in a row.",
    Why.SAME_TARGET: "That power cannot be aimed at the same player on two nights in a row.",
    Why.NEEDS_TWO: "That power needs two different players.",
    Why.NEEDS_ONE: "That power takes only one player.",
}


def refusal(scene: Scene, error: RefusedError) -> Message:
    return note("🚫 " + REASONS[error.why], name="" if error.seat is None else scene.name(error.seat))


def unclear(scene: Scene, match: Unclear) -> Message:
    typed = echoed(shorten(" ".join(match.typed.split()), 40), scene.speaker)
    names = listing(map(scene.name, (*match.candidates, *([NO_LYNCH] if match.nobody else []))), "or")
    if match.dead is not None:
        return note("🚫 {name} is dead. Nothing has changed.", name=scene.name(match.dead))
    if match.doubt == "no-name":
        return note(say.UNCAST_NO_NAME)
    if match.doubt:
        what = "that unvote" if match.unvote else fill("a vote for {names}", names=names) if names else "that vote"
        return note(say.UNCAST, what=what, why=say.UNCAST_WHY[match.doubt])
    if match.ambiguous:
        return note('❓ "{typed}" could mean {names}. Nothing has changed.', typed=typed, names=names)
    return note('❓ I cannot match "{typed}" to a living player. Nothing has changed.', typed=typed)
