"""What a private group reads: its panel, its news, and the menus of its pre-game choice."""

from collections.abc import Sequence

from bot.render.catalogue import label, say
from bot.render.markup import NOTHING, Md, lines, paragraphs
from bot.render.message import Button, Menu, MenuOption, Message, note
from bot.render.results import choice_text, result, team_order
from bot.render.scene import NOBODY, Scene, is_relayed
from bot.render.town import phase_title
from engine.notices import TeamBriefing, TeamPlanChanged
from engine.setup import FatesPregame, OptionPregame, Setup
from engine.views import TeamView

RANDOM = "random"


def members(scene: Scene, view: TeamView) -> Md:
    return say("team-members", team=view.public.setup.groups[view.group].name, names=scene.roll(view.members))


def chat_hint(scene: Scene, view: TeamView) -> Md:
    way = "channel" if not is_relayed(view.group, scene.by_dm) else "relayed" if len(view.living) > 1 else "alone"
    return say("team-chat", way=way, room=scene.room(view.group))


def chooses(view: TeamView) -> bool:
    pregame = view.public.setup.pregame
    return pregame is not None and pregame.group == view.group


def plan(scene: Scene, view: TeamView) -> Md:
    """The standing choice or order, if this phase has one."""
    setup, kind = view.public.setup, view.public.phase.kind
    if kind == "pregame" and chooses(view):
        return say("team-plan.choice", choice=choice_text(scene, setup, view.choice))
    if kind == "night" and view.may_kill:
        return say("team-plan.order", order=team_order(scene, setup, view.order))
    return NOTHING


def controls(scene: Scene, view: TeamView) -> tuple[tuple[Menu, ...], tuple[Button, ...]]:
    setup, kind = view.public.setup, view.public.phase.kind
    if kind == "pregame" and chooses(view):
        return (_question(scene, setup, []),), (_random_button(scene),)
    kill = setup.groups[view.group].kill
    if kind != "night" or kill is None or not view.may_kill:
        return (), ()
    menus = [scene.seat_menu(label("kill-menu"), "kill", view.targets)] if view.targets else []
    if kill.carried and len(view.living) > 1:
        menus.append(scene.seat_menu(label("carrier-menu"), "carrier", view.living))
    if kill.sacrifice_as and len(view.living) > 1:
        menus.append(_sacrifice_menu(scene, setup, kill.sacrifice_as))
    return tuple(menus), (scene.move("kill", NOBODY, label="no-kill"),)


def sacrifice_question(scene: Scene, setup: Setup, roles: Sequence[str]) -> Message:
    return Message(say("sacrifice-question"), menus=(_sacrifice_menu(scene, setup, roles),))


def _sacrifice_menu(scene: Scene, setup: Setup, roles: Sequence[str]) -> Menu:
    # By position, so that no role's name stands in a control.
    options = (
        MenuOption(setup.roles[role].flip, str(place), label("sacrifice-option")) for place, role in enumerate(roles)
    )
    return scene.menu(label("sacrifice-menu"), "sacrifice", options)


def panel(scene: Scene, view: TeamView) -> Message:
    menus, buttons = controls(scene, view)
    body = lines(plan(scene, view), say("team-plan.changeable"), scene.clock)
    return Message(title=phase_title(view.public.phase), body=body, tone="night", menus=menus, buttons=buttons)


def briefing(scene: Scene, notice: TeamBriefing) -> Message | None:
    view = notice.view
    body = paragraphs(
        lines(members(scene, view), say("team-channel")) if notice.new_members else "",
        settled_choice(scene, view) if notice.new_members else "",
        lines(*(result(scene, item) for item in notice.news)),
    )
    return Message(body=body, tone="night") if body else None


def settled_choice(scene: Scene, view: TeamView) -> Md:
    if view.choice is None or view.public.phase.kind == "pregame":
        return NOTHING
    return say("team-plan.settled", choice=choice_text(scene, view.public.setup, view.choice))


def plan_changed(scene: Scene, notice: TeamPlanChanged) -> Message:
    view, setup = notice.view, notice.view.public.setup
    if notice.by is None:
        return note("team-change.dropped")
    if view.order is None and view.public.phase.kind == "pregame":
        return note("team-change.choice", name=scene.name(notice.by), choice=choice_text(scene, setup, view.choice))
    return note("team-change.order", name=scene.name(notice.by), order=team_order(scene, setup, view.order))


def next_question(scene: Scene, setup: Setup, picked: list[int]) -> Message:
    """A menu's values carry the answers so far, so that a half-made choice needs no storage."""
    return Message(
        say("next-question"),
        menus=(_question(scene, setup, picked),),
        buttons=(_random_button(scene),),
    )


def prisoner_question(scene: Scene, picked: list[int]) -> Message:
    prefix = ".".join(map(str, picked)) + "/"
    return Message(
        say("prisoner-question"),
        menus=(scene.seat_menu(label("prisoner-menu"), "choose", range(len(scene.names)), prefix),),
        buttons=(_random_button(scene),),
    )


def _random_button(scene: Scene) -> Button:
    return scene.move("choose", RANDOM, label="at-random")


def _question(scene: Scene, setup: Setup, picked: list[int]) -> Menu:
    match setup.pregame:
        case OptionPregame(options=offered):
            options = [MenuOption(option.name, str(i), option.summary) for i, option in enumerate(offered.values())]
            return scene.menu(label("choose-menu"), "choose", options)
        case FatesPregame(fates=fates, roles=roles):
            fate = list(fates)[len(picked)]
            options = []
            for place, (role, becomes) in enumerate(roles.items()):
                if place not in picked:
                    variant = setup.roles[becomes[fate]]
                    value = ".".join(map(str, [*picked, place]))
                    options.append(MenuOption(setup.roles[role].name, value, f"{variant.name}: {variant.summary}"))
            return scene.menu(label("fate-menu", fate=fates[fate]), "choose", options)
        case _:
            raise ValueError("this setup has no pre-game choice")
