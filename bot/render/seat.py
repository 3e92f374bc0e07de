"""What one player reads in private."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render import team
from bot.render.cards import card
from bot.render.markup import MINUTE, Md, bold, count, escape, lines, paragraphs, quote, span
from bot.render.message import Attachment, Button, Menu, Message
from bot.render.results import order_text, result
from bot.render.scene import NOBODY, Scene, phase_name
from bot.render.town import announced, flip_text, phase_title
from engine.facts import Feed, Finding, Flip, Leak
from engine.notices import Briefing
from engine.setup import Kill
from engine.views import SeatView

Results = Sequence[Finding | Leak | Feed]


def briefing(scene: Scene, notice: Briefing) -> Message:
    view, phase = notice.view, notice.view.public.phase
    drawn = f"You named nobody, so your action was aimed at {scene.roll(notice.drawn)}." if notice.drawn else ""
    results = lines(drawn, _results(scene, notice.results))
    if not view.alive:
        return _death(scene, view, results)
    if phase.kind in ("pregame", "night"):
        return action_panel(scene, view)
    if notice.new_card and view.card:
        body = paragraphs(
            _card(scene, view), lines(f"{phase_name(phase)} is open in {scene.room('town')}.", scene.clock)
        )
        return Message(title="Your role", body=body, tone="day")
    lost = (
        "A player was removed at the deadline, so the order that involved them was dropped."
        if notice.lost_order
        else ""
    )
    news = lines(lines(lost, results) or "You have no private news.", _stock(view))
    where = "The game is over. See" if phase.kind == "over" else f"{phase_name(phase)} is open in"
    body = paragraphs(news, lines(f"{where} {scene.room('town')}.", scene.clock))
    return Message(title=f"☀️ You survived {phase_name(notice.after)}", body=body, tone="day")


def action_panel(scene: Scene, view: SeatView) -> Message:
    """Everything that a seat can do in the pre-game or at night. It is edited as their orders change."""
    setup, phase, action = view.public.setup, view.public.phase, view.action
    menus: list[Menu] = []
    buttons: list[Button] = []
    parts = []
    if view.card is None:
        parts.append("Your card comes when the pre-game ends. You have nothing to do until then.")
    elif phase.kind == "pregame" or phase.number == 0:
        parts.append(_card(scene, view))
    else:
        parts.append(lines(f"Your role is {bold(setup.roles[view.card].name)}.", _stock(view)))
    if action and phase.kind == "night":
        if view.targets:
            typed = "" if view.team or action.takes_two else " Pick from the menu, or type a name."
            parts.append(f"**Your order:** {own_order(scene, view)}.{typed}")
            menus.append(
                scene.seat_menu(
                    f"{action.verb.capitalize()}{' (your own power)' if view.team else ''}…", "act", view.targets
                )
            )
            buttons.append(scene.move("Leave it to chance" if action.compulsive else "No Action", "act", NOBODY))
        else:
            parts.append(f"You cannot {escape(action.verb) if view.team else 'act'} tonight.")
    if view.team:
        parts.append(lines(team.plan(scene, view.team), team.chat_hint(scene, view.team) if phase.number else ""))
        team_menus, team_buttons = team.controls(scene, view.team)
        menus += team_menus
        buttons += team_buttons
    elif action is None and view.card:
        parts.append("You have no night action.")
    ready = "✅ You are ready." if view.ready else "Press **Ready** when you are done. Nobody sees who has."
    return Message(
        title=phase_title(phase),
        body=paragraphs(*parts, lines(ready, scene.clock)),
        tone="night",
        menus=tuple(menus),
        buttons=(*buttons, ready_button(scene, view)),
    )


def ready_button(scene: Scene, view: SeatView) -> Button:
    # Two controls and not one toggle, so that a double tap is harmless.
    return scene.move("Not ready", "ready", 0) if view.ready else scene.move("Ready", "ready", 1, "success")


def own_order(scene: Scene, view: SeatView) -> str:
    action = view.action
    if action and view.order is not None:
        return order_text(scene, action.verb, view.order, view.second)
    if action and action.compulsive and view.targets:
        return "none, so a target will be drawn at random"
    return "No Action" if view.has_ordered else "none yet, so No Action"


def second_question(scene: Scene, view: SeatView, first: int) -> Message:
    """The menu's values carry the first target, so that a half-made order needs no storage."""
    question = "Onto whom?" if view.action and view.action.kind == "redirect" else "And who else?"
    others = [seat for seat in view.targets if seat != first]
    return Message(
        f"First: {scene.name(first)}. {question} Nothing changes until you have picked both.",
        menus=(scene.seat_menu("Second player…", "act", others, f"{first}."),),
    )


def order_receipt(scene: Scene, view: SeatView, for_team: bool) -> Message:
    text = team.plan(scene, view.team) if for_team and view.team else f"**Your order:** {own_order(scene, view)}"
    buttons = (scene.button("Change", "action"), ready_button(scene, view))
    return Message(f"✅ {text}. It can be changed until the phase ends.", buttons=buttons)


def dossier(scene: Scene, view: SeatView, results: Results) -> Message:
    """All that a seat has been told."""
    if view.card is None:
        return Message("Your card comes when the pre-game ends.")
    at_night = view.alive and view.public.phase.kind == "night"
    body = paragraphs(
        _card(scene, view),
        _results(scene, results),
        f"**Your order:** {own_order(scene, view)}" if at_night and view.targets else "",
        team.plan(scene, view.team) if view.team and view.alive else "",
        "" if view.alive else "You are dead.",
        _gasp_offer(view),
    )
    return Message(title=f"Your role in {escape(scene.title)}", body=body, buttons=_gasp_buttons(scene, view))


def catch_up(scene: Scene, view: SeatView, results: Results, old_name: Md, chat: tuple[Attachment, ...]) -> Message:
    """The one message that a replacement gets."""
    public = view.public
    panel = action_panel(scene, view) if public.phase.kind != "day" else Message()
    vote = public.votes.get(view.seat)
    dead = [f"{scene.name(flip.seat)} ({flip_text(flip)})" for flip in public.flips]
    body = paragraphs(
        f"You take over from {bold(old_name)}, as {scene.name(view.seat)}. It is {phase_name(public.phase)}.",
        dossier(scene, view, results).body,
        lines(
            f"**Alive:** {scene.roll(public.alive)}",
            f"**Dead:** {', '.join(dead)}" if dead else "",
            announced(scene, public, public.announced),
            "" if vote is None else f"Your seat is voting {scene.name(vote)}.",
        ),
        lines(f"Read up in {scene.room('town')}. `/rules`, `/history` and `/iso` help.", scene.clock),
    )
    return replace(panel, title="Welcome to the game", body=body, tone="good", files=chat)


def gasp_preview(text: str, by: int) -> Message:
    return Message(title="Post this as your last gasp?", body=paragraphs(quote(text, by), "You get only one."))


def graveyard_buttons(scene: Scene) -> tuple[Button, ...]:
    return () if scene.by_dm else (scene.button("Graveyard", "spectate"),)


def _card(scene: Scene, view: SeatView) -> str:
    parts = [card(view.public.setup, view.card or ""), _stock(view)]
    if view.team:
        hint = team.chat_hint(scene, view.team) if view.alive else ""
        parts.append(lines(team.members(scene, view.team), team.settled_choice(scene, view.team), hint))
    return paragraphs(*parts)


def _stock(view: SeatView) -> str:
    unit = "kill" if isinstance(view.action, Kill) else "shot"
    return "" if view.stock is None else f"You hold **{count(view.stock, unit)}**."


def _results(scene: Scene, results: Results) -> str:
    return lines(*(result(scene, item) for item in results))


def _death(scene: Scene, view: SeatView, results: str) -> Message:
    over = view.public.outcome is not None
    flip = next(flip for flip in view.public.flips if flip.seat == view.seat)
    body = paragraphs(
        (f"You flipped as {flip_text(flip)}. " if flip.label else "Your role was not shown. ")
        + (f"The game is over. See {scene.room('town')}." if over else _prospects(view, flip)),
        results,
        _gasp_offer(view),
        "" if over else "Please say nothing about the game to the living. `/props` sends an out-of-game message.",
    )
    graveyard = () if over or view.last_gasp else graveyard_buttons(scene)
    return Message(title="⚰️ You are dead", body=body, tone="alert", buttons=_gasp_buttons(scene, view) + graveyard)


def _prospects(view: SeatView, flip: Flip) -> str:
    setup = view.public.setup
    wins = setup.sides[setup.roles[view.card].side].wins if view.card else None
    if wins == "lynched" and flip.how == "lynch":
        return "You were lynched, so you have won."
    return "You can no longer win." if wins in ("lynched", "survives") else "You still win if your side does."


def _gasp_offer(view: SeatView) -> str:
    if not view.last_gasp:
        return ""
    window = span(view.public.setup.conduct.last_gasp_minutes * MINUTE)
    return (
        f"You have one **last gasp**, for {window} from your death. Send it to me by DM, and I will show you a preview."
    )


def _gasp_buttons(scene: Scene, view: SeatView) -> tuple[Button, ...]:
    return (scene.button("Write my last gasp", "write-gasp", style="primary"),) if view.last_gasp else ()
