"""What one player reads in private."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.catalogue import commas, label, say
from bot.render.context import NOBODY, RenderContext, phase_name
from bot.render.message import Attachment, Button, Menu, Message, note
from bot.render.private import powers, team, ties
from bot.render.private.results import order_text, result
from bot.render.public.town import announced, flip_text, held_clock, held_text, phase_title
from bot.render.text.markup import NOTHING, Md, lines, paragraphs, sentences
from bot.render.text.quoting import quote
from bot.render.text.times import duration
from bot.units import MINUTE
from engine.facts import Feed, Finding, Flip, Leak
from engine.notices import Briefing, SeatChanged
from engine.setup import Kill
from engine.views import SeatView

Results = Sequence[Finding | Leak | Feed]


def briefing(render: RenderContext, notice: Briefing) -> Message:
    view, phase = notice.view, notice.view.public.phase
    results = lines(render.say_of("dawn.drawn", notice.drawn), _results(render, notice.results))
    if not view.alive:
        return _death(render, view, results)
    if phase.kind in ("pregame", "night"):
        return action_panel(render, view)
    where = say(
        "see-the-end" if phase.kind == "over" else "day-is-open", phase=phase_name(phase), town=render.room("town")
    )
    # For everyone, if any role could have something to do by day.
    buttons = (render.button("action"),) if view.public.setup.has_day_orders and phase.kind == "day" else ()
    if notice.new_card and view.card:
        body = paragraphs(_card(render, view), lines(where, render.clock))
        return Message(title=say("your-role"), body=body, tone="day", buttons=buttons)
    news = lines(say("dawn.lost-order") if notice.lost_order else "", results) or say("dawn.no-news")
    standing = powers.standing(render, view) if powers.current(view) else NOTHING
    chats = ties.chats(render, view) if phase.kind == "day" else NOTHING
    body = paragraphs(lines(news, _stock(view)), standing, chats, lines(where, render.clock))
    return Message(title=say("dawn", phase=phase_name(notice.after)), body=body, tone="day", buttons=buttons)


def told(render: RenderContext, results: Results) -> Message:
    """Silent, since it comes in the middle of a day, and only to some."""
    return Message(body=_results(render, results), tone="day", silent=True)


def changed(render: RenderContext, notice: SeatChanged) -> Message:
    """A change is silent, since only one player gets it. Everyone knows of a revival."""
    title = say("seat-changed.revived" if notice.is_revived else "seat-changed")
    buttons = (render.button("action"), render.button("role"))[notice.view.public.phase.kind == "day" :]
    return Message(title=title, body=_card(render, notice.view), buttons=buttons, silent=not notice.is_revived)


def shows_the_card(view: SeatView) -> bool:
    """Whether `action_panel` does."""
    return view.card is not None and view.public.phase.number == 0


def action_panel(render: RenderContext, view: SeatView) -> Message:
    """Everything that a seat can do in the pre-game or at night. It is edited as their orders change."""
    setup, phase, action = view.public.setup, view.public.phase, view.action
    if view.public.is_held:
        return _closed_panel(render, view)
    menus: list[Menu] = []
    buttons: list[Button] = []
    parts = []
    if view.card is None:
        parts.append(say("panel.no-card"))
    elif shows_the_card(view):
        parts.append(_card(render, view))
    else:
        role = say("panel.role", role=setup.roles[view.card].name)
        parts += [lines(role, _stock(view), ties.changes(view, in_full=False)), ties.chats(render, view)]
    if phase.kind == "night" and (powers.current(view) or view.is_compelled):
        parts.append(powers.standing(render, view))
        menus, buttons = powers.controls(render, view)
    if action and phase.kind == "night":
        if view.targets:
            parts.append(say("panel.order", order=own_order(render, view), typable=not (view.team or action.takes_two)))
            placeholder = label("own-power-menu" if view.team else "power-menu", verb=action.verb.capitalize())
            menus.append(render.seat_menu(placeholder, "act", view.targets))
            buttons.append(render.move("act", NOBODY, label="by-chance" if action.compulsive else "no-action"))
        else:
            parts.append(say("panel.cannot-use" if view.team else "panel.cannot-act", verb=action.verb))
    if view.team:
        has_hint = phase.number and view.secrets is None
        hint = team.chat_hint(render, view.team, has_power=bool(action)) if has_hint else NOTHING
        parts.append(lines(team.plan(render, view.team), hint))
        team_menus, team_buttons = team.controls(render, view.team)
        menus += team_menus
        buttons += team_buttons
    elif action is None and view.card and not powers.current(view):
        parts.append(say("panel.no-action"))
    return Message(
        title=phase_title(phase),
        body=paragraphs(*parts, lines(say("panel.ready" if view.ready else "panel.not-ready"), render.clock)),
        tone="night",
        menus=tuple(menus),
        buttons=(*buttons, ready_button(render, view)),
    )


def _closed_panel(render: RenderContext, view: SeatView) -> Message:
    """During the host's review. It keeps the orders that stood, and has no controls."""
    body = paragraphs(
        _card(render, view) if shows_the_card(view) else "",
        _standing_orders(render, view),
        lines(say("held.night"), held_clock(render)),
    )
    return Message(title=phase_title(view.public.phase), body=body, tone="night", buttons=(render.button("role"),))


def _standing_orders(render: RenderContext, view: SeatView) -> Md:
    return paragraphs(
        own_order(render, view) if view.public.phase.kind == "night" and view.targets else "",
        powers.standing(render, view),
        team.plan(render, view.team) if view.team else "",
    )


def ready_button(render: RenderContext, view: SeatView) -> Button:
    # Two controls and not one toggle, so that a double tap is harmless.
    return render.move("ready", 0, label="not-ready") if view.ready else render.move("ready", 1, "success")


def own_order(render: RenderContext, view: SeatView) -> Md:
    action = view.action
    if action and view.order is not None:
        order = order_text(render, action.verb, view.order, view.second)
    elif action and action.compulsive and view.targets:
        order = say("order.by-chance")
    else:
        order = say("order.no-action" if view.has_ordered else "order.none-yet")
    return say("your-order", order=order)


def second_question(render: RenderContext, view: SeatView, first: int) -> Message:
    """The menu's values carry the first target, so that a half-made order needs no storage."""
    question = say("second-target", first=render.name(first), kind=view.action.kind if view.action else "")
    others = [seat for seat in view.targets if seat != first]
    return Message(question, menus=(render.seat_menu(label("second-menu"), "act", others, f"{first}."),))


def order_receipt(render: RenderContext, view: SeatView, for_team: bool) -> Message:
    buttons = (render.button("action", label="change"), ready_button(render, view))
    warning = team.forced_kill(view.team) if view.team else NOTHING
    if view.powers and not for_team:
        return Message(lines(say("powers-receipt"), powers.standing(render, view), warning), buttons=buttons)
    order = team.plan(render, view.team) if for_team and view.team else lines(own_order(render, view), warning)
    return note("order-receipt", order=order).with_buttons(*buttons)


def dossier(render: RenderContext, view: SeatView, results: Results) -> Message:
    """All that a seat has been told."""
    if view.card is None:
        return note("dossier.no-card")
    body = paragraphs(
        _card(render, view),
        _results(render, results),
        _standing_orders(render, view) if view.alive else say("dossier.dead"),
        _gasp_offer(view),
    )
    return Message(title=say("dossier", game=render.title), body=body, buttons=_gasp_buttons(render, view))


def catch_up(
    render: RenderContext, view: SeatView, results: Results, old_name: Md, chat: tuple[Attachment, ...]
) -> Message:
    """The one message that a replacement gets."""
    public = view.public
    panel = action_panel(render, view) if public.phase.kind != "day" else Message()
    vote = public.votes.get(view.seat)
    dead = commas(say("welcome.flip", name=render.name(flip.seat), flip=flip_text(flip)) for flip in public.flips)
    body = paragraphs(
        say("welcome", old=old_name, name=render.name(view.seat), phase=phase_name(public.phase)),
        dossier(render, view, results).body,
        lines(
            render.say_of("welcome.alive", public.alive),
            dead and say("welcome.dead", names=dead),
            announced(render, public, public.announced),
            "" if vote is None else say("welcome.vote", name=render.name(vote)),
        ),
        lines(
            say("welcome.read-up", town=render.room("town")),
            held_text(render, public) if public.is_held else render.clock,
        ),
    )
    return replace(panel, title=say("welcome.title"), body=body, tone="good", files=chat)


def gasp_preview(text: str, by: int) -> Message:
    return Message(title=say("gasp-preview.title"), body=paragraphs(quote(text, by), say("gasp-preview")))


def graveyard_buttons(render: RenderContext) -> tuple[Button, ...]:
    return () if render.by_dm else (render.button("spectate", label="graveyard"),)


def _card(render: RenderContext, view: SeatView) -> Md:
    parts = [ties.card_as_it_stands(view), _stock(view), ties.told_at_the_deal(render, view)]
    if view.secrets:
        # The living see their team among their chats.
        is_listed = view.team is None or (view.alive and view.team.group in (chat.key for chat in view.secrets.chats))
        mates = team.members(render, view.team) if view.team and not is_listed and view.team.members[1:] else NOTHING
        choice = team.settled_choice(render, view.team) if view.team else NOTHING
        parts += [lines(ties.knowledge(render, view), mates, choice), ties.chats(render, view)]
    elif view.team:
        hint = team.chat_hint(render, view.team, has_power=bool(view.action)) if view.alive else NOTHING
        parts.append(lines(team.members(render, view.team), team.settled_choice(render, view.team), hint))
    return paragraphs(*parts)


def _stock(view: SeatView) -> Md:
    return NOTHING if view.stock is None else say("you-hold", stock=view.stock, kills=isinstance(view.action, Kill))


def _results(render: RenderContext, results: Results) -> Md:
    return lines(*(result(render, item) for item in results))


def _death(render: RenderContext, view: SeatView, results: Md) -> Message:
    over = view.public.outcome is not None
    flip = next(flip for flip in view.public.flips if flip.seat == view.seat)
    shown = say("death.flip" if flip.label else "death.no-flip", flip=flip_text(flip))
    body = paragraphs(
        sentences(shown, say("see-the-end", town=render.room("town")) if over else _prospects(view, flip)),
        results,
        _gasp_offer(view),
        "" if over else say("death.keep-quiet"),
    )
    graveyard = () if over or view.last_gasp else graveyard_buttons(render)
    return Message(title=say("death"), body=body, tone="alert", buttons=_gasp_buttons(render, view) + graveyard)


def _prospects(view: SeatView, flip: Flip) -> Md:
    setup = view.public.setup
    wins = setup.sides[view.side].wins if view.side else None
    if view.secrets and view.secrets.has_won:
        return say("secret.has-won")
    if wins == "lynched" and flip.how == "lynch":
        return say("death.won")
    return say("death.lost" if wins in ("lynched", "survives", "mark-lynched") else "death.may-win")


def _gasp_offer(view: SeatView) -> Md:
    window = view.public.setup.conduct.last_gasp_minutes * MINUTE
    return say("gasp-offer", length=duration(window)) if view.last_gasp else NOTHING


def _gasp_buttons(render: RenderContext, view: SeatView) -> tuple[Button, ...]:
    return (render.button("write-gasp", style="primary"),) if view.last_gasp else ()
