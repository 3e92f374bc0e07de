"""The sign-up post and the roll call."""

from collections.abc import Sequence

from bot.render.markup import Md, commas, escape, lines, mention, paragraphs
from bot.render.message import MenuOption, Message
from bot.render.rules import EDIT_RULES, sizes_text
from bot.render.scene import Scene
from engine.setup import Setup

ANY_CARD = "any"
MOST_SUGGESTED = 8


def signup_post(
    scene: Scene,
    setup: Setup,
    pace: str,
    hosts: Sequence[Md],
    players: Sequence[Md],
    waiting: Sequence[Md],
    offered: Sequence[Setup],
) -> Message:
    short = min((size - len(players) for size in setup.sizes if size >= len(players)), default=0)
    roster = [f"{place}. {name}" for place, name in enumerate(players, 1)]
    body = paragraphs(
        _about(setup, pace, hosts),
        lines(f"**Players ({len(players)} of {setup.sizes[-1]})**", *(roster or ["Nobody yet."])),
        f"**Waiting list:** {commas(waiting)}" if waiting else "",
        lines(
            f"{short} more needed." if short else "There are enough players to start.",
            "Joining sends you a test DM, because roles and night actions go by DM.",
        ),
        _others_that_fit(setup, offered, len(players) + len(waiting)),
    )
    buttons = (
        scene.button("Join", "join", style="success"),
        scene.button("Leave", "leave"),
        scene.button("Rules", "rules"),
        scene.button("Spectate", "spectate"),
        scene.button("Start (host)", "start", style="primary"),
    )
    return Message(title=f"Sign-up: {escape(scene.title)}", body=body, tone="good", buttons=buttons)


def practice_post(scene: Scene, setup: Setup, pace: str, hosts: Sequence[Md], card: str | None) -> Message:
    # A menu holds 25 options, and one is for any role.
    options = [MenuOption(setup.roles[key].name, key) for key in setup.possible_cards(setup.sizes[0])[:24]]
    body = paragraphs(
        _about(setup, pace, hosts),
        "This is a **practice game**: you play, stand-ins fill the other seats, and it counts in no stats. "
        "Press **Skip ahead** whenever you are tired of waiting.",
        f"**Your role:** {escape(setup.roles[card].name) if card else 'drawn at random'}",
    )
    return Message(
        title=escape(scene.title),
        body=body,
        tone="good",
        menus=(scene.menu("Pick your role…", "practice-role", [*options, MenuOption("Any role", ANY_CARD)]),),
        buttons=(scene.button("Start", "start", style="primary"), scene.button("Rules", "rules")),
    )


def closed_post(scene: Scene, running: bool, waiting: Sequence[Md]) -> Message:
    title = f"Sign-up closed: {escape(scene.title)}"
    if not running or scene.practice:
        return Message(title=title, body="The game is under way." if running else "The game is over.")
    body = lines(
        "The game is under way. Join the waiting list to be offered a seat if one opens.",
        f"**Waiting list:** {commas(waiting)}" if waiting else "",
    )
    buttons = (scene.button("Join", "join"), scene.button("Leave", "leave"), scene.button("Spectate", "spectate"))
    return Message(title=title, body=body, buttons=buttons)


def welcome(scene: Scene, setup: Setup) -> Message:
    """The DM that tests whether DMs get through."""
    rule = EDIT_RULES["disqualify"] if setup.conduct.edits == "disqualify" else ""
    return Message(
        body=lines(f"Your DMs work. Your role and night actions for {scene.room('town')} will come here.", rule)
    )


def roll_call(scene: Scene, missing: Sequence[tuple[int, Md]]) -> Message:
    if not missing:
        return Message(title="Roll call", body="Everyone is here.", tone="good")
    body = paragraphs(
        "The game starts when every player has pressed **I'm here**. No role is drawn before that.",
        f"**Still to answer ({len(missing)}):** {commas(name for _, name in missing)}",
    )
    users = tuple(user for user, _ in missing)
    buttons = (
        scene.button("I'm here", "here", style="success"),
        scene.button("Drop the rest (host)", "drop-absent", style="danger"),
    )
    return Message(" ".join(map(mention, users)), "Roll call", body, "day", buttons=buttons, pings=users)


def roll_call_dm(scene: Scene) -> Message:
    body = f"The game in {scene.room('town')} is about to start. Are you still in?"
    buttons = (scene.button("I'm here", "here", style="success"), scene.button("Leave", "leave"))
    return Message(title="Roll call", body=body, tone="day", buttons=buttons)


def place_offer(scene: Scene) -> Message:
    body = f"A host has offered you a place in the sign-up in {scene.room('town')}. You play only if you accept."
    buttons = (scene.button("Accept", "here", style="success"), scene.button("Decline", "leave"))
    return Message(body=body, buttons=buttons)


def _others_that_fit(setup: Setup, offered: Sequence[Setup], joined: int) -> str:
    titles = [other.title for other in offered if joined in other.sizes and other.name != setup.name]
    if not titles:
        return ""
    heading = "Other setups" if joined in setup.sizes else "Setups"
    return lines(
        f"**{heading} for {joined} players:** {commas(titles[:MOST_SUGGESTED])}",
        "-# A host can switch with `/host settings setting:setup`, and everyone stays signed up.",
    )


def _about(setup: Setup, pace: str, hosts: Sequence[Md]) -> str:
    return lines(escape(setup.summary), f"**Size:** {sizes_text(setup)}", pace, f"**Hosted by:** {commas(hosts)}")
