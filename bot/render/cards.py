"""Role cards: a setup's own words, or words written from what it says that each role does."""

from bot.render.markup import Md, bold, count, escape, lines, listing, paragraphs
from bot.render.setup_text import can_be_sacrificed, comes_after_a_kill, outlasted_by, own_words, team_kills, the
from engine.setup import Action, Divert, Greet, Guard, Investigate, Kill, Role, Setup

_STOPPED = {"kill": "kills", "protect": "protection", "investigate": "investigations"}
_NIGHTS = {"every": "Each night", "odd": "On odd nights", "even": "On even nights"}


def card(setup: Setup, key: str) -> str:
    """The same words for every holder, and for the opening post, so that quoting them proves nothing."""
    key = setup.card_of(key)
    role = setup.roles[key]
    hidden = [the(other.name) for other in setup.roles.values() if other.card == key]
    return paragraphs(
        own_words(role.flavour),
        f"Your role is {bold(role.name)}, and your side is {bold(setup.sides[role.side].name)}.",
        powers(setup, role),
        f"This card is also dealt to {listing(hidden)}. Nobody is told which they are." if hidden else "",
        f"You win {win_condition(setup, role.side)}.",
    )


def win_condition(setup: Setup, key: str) -> str:
    side = setup.sides[key]
    enemies = listing((setup.sides[other].name for other in setup.threats if other != key), "or")
    if side.wins == "last-standing":
        return f"when no {enemies} are left alive"
    if side.wins == "lynched":
        return f"if you are lynched, {'which ends the game' if side.ends_game else 'and the game then goes on'}"
    if side.wins == "survives":
        return "if you are alive when another side wins"
    when = f"when no {enemies} are left alive and" if enemies else "when"
    if is_held_off_by_a_kill(setup, key):
        return f"{when} your side outnumbers the rest, or equals them while no opponent has a kill left"
    return f"{when} your side equals or outnumbers the rest"


def is_held_off_by_a_kill(setup: Setup, side: str) -> bool:
    """Whether equal numbers may not be enough for this side."""
    is_armed = any(isinstance(role.action, Kill) and role.side != side for role in setup.roles.values())
    return is_armed and setup.sides[side].stock_holds_parity


def powers(setup: Setup, role: Role) -> str:
    # A game's settings can change when a group talks, so that is never left to the setup's own words.
    chat = [_chat(setup, role.group)] if role.group else []
    if own := own_words(role.card_text):
        return lines(*chat, own)
    parts = [*chat, *_team_kill(setup, role.group)] if role.group else []
    if role.action:
        parts += [*_action(setup, role.action), *_limits(role.action)]
        if role.group and setup.groups[role.group].kill:
            parts.append("This does not use up your team's kill.")
    parts += _traits(setup, role)
    return " ".join(parts) or "You have no night action. Your voice and your vote are your weapons."


def _action(setup: Setup, action: Action) -> tuple[str, str]:
    other = "" if action.self_target else "other "
    whom = f"two {other}players" if action.takes_two else f"one {other}player"
    offer = f"{_NIGHTS[action.nights]} you {'must' if action.compulsive else 'may'} {escape(action.verb)} {whom}."
    match action:
        case Guard():
            return offer, _guard(setup, action)
        case Investigate():
            feed = f" The true result goes to {the(setup.groups[action.feeds].name)}." if action.feeds else ""
            return offer, _investigation(setup, action) + feed
        case Kill():
            return offer, _kill(setup, action)
        case Divert(kind="bus"):
            return offer, "Whatever is aimed at either of them lands on the other."
        case Divert():
            return offer, "The first one's action lands on the second."
        case Greet():
            return offer, "At dawn they are told your name and your side."


def _limits(action: Action) -> list[str]:
    said = {
        f"You have {count(action.shots or 0, 'shot')}, and one is spent even if you are stopped.": action.shots,
        f"You cannot do so before Night {action.first_night}.": action.first_night,
        "You cannot do so on two nights in a row.": action.non_consecutive,
        "You cannot name the same player on two nights in a row.": not action.repeat_target,
        "If you name nobody, a target is drawn at random.": action.compulsive,
        "You die if you visit a player who is not on your side.": action.weak,
    }
    return [text for text, applies in said.items() if applies]


def _traits(setup: Setup, role: Role) -> list[str]:
    kills = "every night kill" if role.bulletproof is True else count(role.bulletproof, "night kill")
    seen_as = escape(setup.sides[role.shown_as or role.side].name)
    unfooled = [the(other.name) for other in setup.roles.values() if getattr(other.action, "reads", "") == "side"]
    but = f", except those of {listing(unfooled)}" if unfooled else ""
    said = {
        f"Investigations of your side see {seen_as}{but}.": role.shown_as,
        f"You survive {kills}, and are not told of a hit.": role.bulletproof,
        "No other player can save you from a kill.": role.macho,
        "A kill that you make goes through every protection, but blocking you stops it.": role.strongman,
        "Nobody who tracks or watches sees your visits.": role.ninja,
        "Everyone is told your role when the cards are dealt.": role.announced,
    }
    return [text for text, applies in said.items() if applies]


def chat_hours(setup: Setup, key: str) -> str:
    if setup.groups[key].talks_by_day:
        return "at any time"
    return "in the pre-game and at night" if setup.pregame and setup.pregame.group == key else "at night"


def _chat(setup: Setup, key: str) -> str:
    name = escape(setup.groups[key].name)
    return f"You know the other {name} and may talk with them in private {chat_hours(setup, key)}."


def _team_kill(setup: Setup, key: str) -> list[str]:
    kill = setup.groups[key].kill
    if kill is None:
        return []
    start = f" from Night {kill.first_night}" if kill.first_night else ""
    parts = [f"Each night{start} your team may kill one player outside it."]
    if kill.carried:
        parts.append("One of you carries the kill: only they visit, and only blocking them stops it.")
    if kill.sacrifice_as:
        flips = listing((setup.roles[role].flip for role in kill.sacrifice_as), "or")
        parts.append(f"In its place, any of you but the last may sacrifice themselves and flip as {flips}.")
    return parts


def _guard(setup: Setup, guard: Guard) -> str:
    parts = ["Whoever you name, it lands on the prisoner chosen in the pre-game."] if guard.on_prisoner else []
    if guard.kind == "block":
        parts.append("Their own action does not happen that night.")
    if stopped := [word for kind, word in _STOPPED.items() if kind in guard.stops]:
        too = ", and so will a sacrifice of them" if "kill" in guard.stops and can_be_sacrificed(setup) else ""
        parts.append(f"{listing(stopped).capitalize()} aimed at them will fail{too}.")
    uncarried = [the(group.name) for group in setup.groups.values() if group.kill and not group.kill.carried]
    if guard.kind == "block" and uncarried:
        parts.append(f"Naming one of {listing(uncarried, 'or')} does not keep that team from killing someone else.")
    if guard.dies_instead:
        parts.append("One kill aimed at them strikes you instead.")
    if "weak-death" in guard.stops and any(role.action and role.action.weak for role in setup.roles.values()):
        parts.append("A Weak player who visits them is safe.")
    if guard.on_prisoner:
        parts.append("If the prisoner is dead, or is you, you only visit the player whom you name, with no effect.")
    if parts and (later := outlasted_by(setup, guard)):
        parts.append(f"If you are killed before {later} can act, your action is gone by then, and stops nothing more.")
    return " ".join(parts) or "It saves nobody."


def _investigation(setup: Setup, action: Investigate) -> str:
    if action.false_result == "victim":
        return f"You are always told that they visited the victim of {team_kills(setup)}, or no one if there was none."
    if action.false_result == "vanilla":
        return 'You are always told "Vanilla".'
    text = {
        "role": 'You learn their true role, or "Vanilla" if they have no power, whatever their side.',
        "card": 'You learn the name on their card, or "Vanilla" if they have no power, whatever their side.',
        "visit": "You learn whom they visited.",
        "visitors": "You learn who else visited them.",
        "vanilla-town": "You learn whether they are a townie with no power.",
        "any-visit": "You learn whether they visited anyone.",
    }.get(action.reads) or _verdicts(setup, action)
    shields = any(
        isinstance(role.action, Guard) and "investigate" in role.action.stops for role in setup.roles.values()
    )
    spoilers = ["your target is shielded"] if shields else []
    spoilers += ["you name yourself"] if action.self_target and action.reads != "visitors" else []
    other = "another investigator" if action.collides == "always" else "another investigator who is not stopped"
    spoilers += [f"{other} has the same target"] if action.collides != "never" else []
    if action.when_held == action.when_spoiled or not spoilers:
        return f'{text} You get "{escape(action.when_held)}" if {listing(["you are stopped", *spoilers], "or")}.'
    held, spoiled = escape(action.when_held), escape(action.when_spoiled)
    return f'{text} You get "{held}" if you are stopped, and "{spoiled}" if {listing(spoilers, "or")}.'


def _verdicts(setup: Setup, action: Investigate) -> str:
    verdicts = setup.verdicts(action)
    parts = [f'"{verdict}" on {setup.sides[side].name}' for side, verdict in verdicts.items()]
    fooling = setup.roles.values() if action.reads == "apparent-side" else ()
    odd = [Md(f'"{escape(verdicts[role.shown_as])}" on {the(role.name)}') for role in fooling if role.shown_as]
    return f"You get {listing(parts)}{f', but {listing(odd)}' if odd else ''}."


def _kill(setup: Setup, action: Kill) -> str:
    if not action.is_stocked:
        return "They die unless something saves them."
    text = f"That takes a kill from your stock, which starts at {count(action.stock or 0, 'kill')}."
    if action.earned_by:
        specials = listing(dict.fromkeys(role.flip for role in setup.roles.values() if role.special), "or")
        text += f" You gain one for a later night whenever a death by {_earners(setup, action)} flips as {specials}."
    if not comes_after_a_kill(setup, "kill"):
        return f"{text} You keep it if you are stopped, and lose it if your target is protected."
    text += " You keep it if you are stopped or your target has already died, and lose it if they are protected."
    return f"{text} If you are killed first, you {'still fire' if action.fires_when_killed else 'do not fire'}."


def _earners(setup: Setup, action: Kill) -> str:
    is_only_gun = sum(isinstance(role.action, Kill) for role in setup.roles.values()) == 1
    causes: dict[str, list[str]] = {
        "lynch": ["a lynch"],
        "team-kill": [team_kills(setup), *(["a sacrifice"] if can_be_sacrificed(setup) else [])],
        "kill": ["your own shot" if is_only_gun else "any player's own kill"],
    }
    return listing((words for cause in action.earned_by for words in causes[cause]), "or")
