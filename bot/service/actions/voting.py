"""Votes, by command, menu or typed text."""

from bot.render import refusals, town
from bot.render.catalogue import label
from bot.render.message import Message, note
from bot.render.scene import NOBODY
from bot.service import clock, moves
from bot.service.actions import activity
from bot.service.registry import Choice, action, living, prompt, running
from bot.service.table import Table
from bot.service.turn import Reply, denied
from engine.commands import RefusedError, Vote, Why
from engine.facts import NO_LYNCH
from engine.game import check
from engine.reading.roster import Found, NameMatch, Post, Unclear, Unvote
from engine.reading.voting.votes import match_vote
from engine.rules.day import is_hammered
from engine.views import public_view


def vote_slot(seat: int) -> str:
    return f"vote:{seat}"


def _require_a_voice(t: Table) -> None:
    """Raises whatever would stop any vote at all, before a name is looked at."""
    moves.require_caught_up(t)
    check(t.state, Vote(t.me, None))
    if t.channel_kind(t.turn.caller.channel_id) != "town":
        raise denied("vote-in-town", town=t.scene.room("town"))


@action("vote-menu", living, control=True)
def vote_menu(t: Table) -> Reply:
    _require_a_voice(t)
    return town.vote_menu(t.scene, public_view(t.state), t.me)


@action("vote", living, control=True)
def vote(t: Table, value: str) -> Reply:
    _require_a_voice(t)
    return _cast(t, None if value == NOBODY else int(value))[0]


@action("vote-name", living)
def vote_name(t: Table, name: str) -> Reply:
    t.require_running()
    match = match_vote(name, t.roster)
    return _answer(t, match, judged=not isinstance(match, Unclear) and match.guessed)[0]


def answer_post(t: Table, post: Post) -> Message | None:
    """Casts a post's vote. The reply is None if a public receipt says all that there is to say."""
    if post.vote is None:
        return _answer(t, post.uncast, judged=False)[0] if post.uncast else None
    answer, receipted = _answer(t, post.vote, judged=post.judged)
    # A player has one reply at a time, so a question about the vote itself comes first.
    if post.uncast and not answer.buttons:
        return _ask(t, post.uncast)
    return None if receipted else answer


def _answer(t: Table, match: NameMatch | Unvote, *, judged: bool) -> tuple[Message, bool]:
    """The answer, and whether a public receipt says as much already."""
    _require_a_voice(t)
    if isinstance(match, Unvote):
        return _cast(t, None)
    if isinstance(match, Unclear):
        return _ask(t, match), False
    target = match.seat if isinstance(match, Found) else NO_LYNCH
    if judged and _would_hammer(t, target):
        return prompt(t.turn, note("confirm-hammer", name=t.scene.name(target)), [_choice(t, target)]), False
    return _cast(t, target)


def _ask(t: Table, match: Unclear) -> Message:
    targets = [seat for seat in match.candidates if seat != t.me or t.setup.day.self_votes]
    choices = [_choice(t, target) for target in (*targets, *([NO_LYNCH] if match.nobody else []))]
    if match.unvote:
        choices.append(Choice(label("unvote"), t.bound(vote(NOBODY))))
    question = refusals.unclear(t.scene, match).with_buttons(t.scene.button("vote-menu", label="open-vote-menu"))
    return prompt(t.turn, question, choices, cancel=False)


def _choice(t: Table, target: int) -> Choice:
    """The button says so if it would end the day, which makes pressing it a confirmation."""
    name, intent = t.scene.plain(target), t.bound(vote(str(target)))
    if _would_hammer(t, target):
        return Choice(label("hammer", name=name), intent, "danger")
    return Choice(label("vote", name=name), intent)


def _would_hammer(t: Table, target: int) -> bool:
    check(t.state, Vote(t.me, target))
    return is_hammered(t.setup.day.rule, t.state.counted_votes | {t.me: target}, len(t.state.alive))


def _cast(t: Table, target: int | None) -> tuple[Message, bool]:
    events = moves.play_for_player(t, Vote(t.me, target), vote_slot(t.me))
    activity.heard_from(t, t.me)
    clock.call_stand_ins(t)
    if target is None:
        return note("unvoted" if events else "not-voting"), bool(events)
    return note("voted" if events else "already-voting", name=t.scene.name(target)), bool(events)


@action("votes", running, control=True)
def votes(t: Table) -> Reply:
    t.require_running()
    if t.phase.kind != "day":
        raise RefusedError(Why.NOT_DAY)
    return town.vote_count(t.scene, public_view(t.state))
