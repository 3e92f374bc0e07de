"""The whole truth: for hosts who do not play, and for everyone at the end."""

from collections.abc import Sequence
from typing import assert_never

from bot.render.catalogue import commas, say
from bot.render.markup import NOTHING, Md, bullets, heading, join, lines, paragraphs, prefixed, sentences
from bot.render.message import Message
from bot.render.reasons import reason_text, verb_of
from bot.render.results import choice_text, finding_text, order_text, result, team_order
from bot.render.scene import TEAM, Scene
from bot.render.town import status_title
from engine import notices as told
from engine.facts import Deed, Outcome
from engine.setup import Kill, Setup
from engine.views import FullView, NightRecord


def host_notice(scene: Scene, item: told.HostNotice) -> Message:
    match item:
        case told.RolesDealt(view):
            return Message(title=say("roles-dealt"), body=paragraphs(_cast(scene, view), _choice(scene, view)))
        case told.OrderPlaced(view, seat):
            return Message(_order(scene, view, seat))
        case told.NightExplained(view, record):
            return Message(body=_night(scene, view, record), tone="night")
        case _:
            assert_never(item)


def host_status(scene: Scene, view: FullView, extras: Sequence[Md]) -> Message:
    public = view.public
    waiting = [seat for seat in public.alive if seat not in view.ready and public.phase.kind in ("pregame", "night")]
    team_orders = (team_order(scene, public.setup, order) for order in view.team_orders.values())
    body = paragraphs(
        _cast(scene, view),
        _choice(scene, view),
        lines(
            *(_order(scene, view, seat) for seat in scene.ordered(view.orders)),
            *(say("host-status.team-order", order=order) for order in team_orders),
            scene.say_of("host-status.not-ready", waiting),
            scene.say_of("host-status.silenced", public.suspended),
        ),
        lines(*extras, scene.clock),
    )
    return Message(title=status_title(scene), body=body)


def reveal(scene: Scene, view: FullView, outcome: Outcome, nights: Sequence[NightRecord]) -> list[Message]:
    setup = view.public.setup
    chats = [
        say("reveal.chat", team=group.name, room=scene.room(TEAM))
        for key, group in setup.groups.items()
        if any(setup.roles[role].group == key for role in view.roles.values())
    ]
    body = paragraphs(
        lines(ending(outcome), scene.say_of("reveal.winners", outcome.winners)),
        _cast(scene, view),
        _choice(scene, view),
        sentences(say("reveal.talk"), *chats),
    )
    summary = Message(title=prefixed("🏁", headline(setup, outcome)), body=body, tone="good")
    story = paragraphs(*(_night(scene, view, record) for record in nights))
    return [summary, *([Message(title=say("reveal.nights"), body=story, tone="night")] if story else [])]


def headline(setup: Setup, outcome: Outcome) -> Md:
    return say(f"headline.{outcome.kind}", side=setup.sides[outcome.side].name if outcome.side else "")


def ending(outcome: Outcome) -> Md:
    return reason_text(outcome.reason)


def _cast(scene: Scene, view: FullView) -> Md:
    setup = view.public.setup
    rank = list(setup.roles)
    seats = sorted(scene.ordered(view.roles), key=lambda seat: rank.index(view.roles[seat]))
    blocks = []
    for key, side in setup.sides.items():
        if rows := [_cast_row(scene, view, seat) for seat in seats if setup.roles[view.roles[seat]].side == key]:
            blocks.append(lines(heading(side.name), *rows))
    return paragraphs(*blocks)


def _cast_row(scene: Scene, view: FullView, seat: int) -> Md:
    setup = view.public.setup
    role, flip = setup.roles[view.roles[seat]], next((flip for flip in view.public.flips if flip.seat == seat), None)
    facts = [say("cast.role", name=scene.name(seat), role=role.name)]
    if flip and flip.label != setup.flip_of(role)[0]:
        facts.append(say("cast.disguise", flip=flip.label))
    if seat in view.stock:
        facts.append(say("cast.stock", stock=view.stock[seat], kills=isinstance(role.action, Kill)))
    return sentences(commas(facts), Md("⚰️") if flip else "")


def _choice(scene: Scene, view: FullView) -> Md:
    return say("pregame-choice", choice=choice_text(scene, view.public.setup, view.choice)) if view.choice else NOTHING


def _who(scene: Scene, view: FullView, seat: int) -> Md:
    return say("with-role", name=scene.name(seat), role=view.public.setup.roles[view.roles[seat]].name)


def _order(scene: Scene, view: FullView, seat: int) -> Md:
    target, action = view.orders.get(seat), view.public.setup.roles[view.roles[seat]].action
    order = say("order.no-action")
    if target is not None and action:
        order = order_text(scene, action.verb, target, view.seconds.get(seat))
    return join(": ", (_who(scene, view, seat), order))


def _night(scene: Scene, view: FullView, record: NightRecord) -> Md:
    return lines(
        heading(say("phase.night", number=record.night)),
        bullets(*(deed_text(scene, view, deed) for deed in record.deeds)) or say("nobody-acted"),
        bullets(
            *(say("night-death", name=scene.name(seat), reason=reason_text(reason)) for seat, reason in record.deaths)
        ),
        bullets(*(result(scene, news) for news in record.news)),
    )


def deed_text(scene: Scene, view: FullView, deed: Deed) -> Md:
    return say(
        "deed",
        who=_who(scene, view, deed.seat),
        drawn=bool(deed.drawn),
        order=order_text(scene, verb_of(deed), deed.target, deed.second),
        moved=deed.moved_to is not None,
        to="" if deed.moved_to is None else scene.name(deed.moved_to),
        outcome="none" if deed.finding is None else "false" if deed.false else "true",
        result=finding_text(scene, deed.finding) if deed.finding else "",
        reason=reason_text(deed.reason),
    )
