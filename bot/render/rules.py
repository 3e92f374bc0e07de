"""The rules post and the opening post, written from the setup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.render.cards import card, chat_hours, is_held_off_by_a_kill, powers
from bot.render.markup import MINUTE, bold, escape, lines, listing, paragraphs, span
from bot.render.message import Button, Control, Message
from bot.render.scene import Scene
from bot.render.setup_text import actors, can_be_sacrificed, outlasted_by, own_words, the
from engine.pregame import team_sizes
from engine.setup import Deal, FatesPregame, Guard, Investigate, OptionPregame, Setup

DAY_RULES = {
    "majority": "A strict majority of the living, for a player or for No Lynch, ends the day at once. "
    "With none by the deadline, nobody is lynched.",
    "plurality": "The day runs to its deadline, and the player with the most votes is lynched.",
    "majority-else-plurality": "A strict majority of the living ends the day at once. "
    "Otherwise the player with the most votes at the deadline is lynched.",
}
_TIES = (
    "Nobody is lynched if No Lynch leads, if players tie on top, or if nobody votes. "
    "One player tied only with No Lynch is lynched."
)
EDIT_RULES = {
    "disqualify": "**Never edit a post in town.** An edit silences you at once, and disqualifies you unless pardoned.",
    "warn": "Do not edit your posts in town. An edit gets a public warning.",
    "allow": "You may edit a post while you may write in its channel.",
}
_CHOOSING = (
    "Any of that team may choose, and the last choice stands. With none, it is drawn at random. "
    "The pre-game ends early only as a night does."
)
_ORDERS = (
    "Town is locked, and everyone gets a DM. You can change your order until the night ends, and silence is No Action. "
    "It ends early only if every living player presses Ready, and nobody sees who has."
)
_NATURAL = "An action that can change another goes first, and dying does not stop your action that night."
_DRAW = "Three days and three nights in a row without a death is a draw."
_FLIPS = {
    "full": "A death shows the player's role.",
    "side": "A death shows only the player's side.",
    "none": "A death shows neither role nor side.",
}


def sizes_text(setup: Setup) -> str:
    return _sizes(setup.sizes)


def _sizes(sizes: Iterable[int]) -> str:
    runs = [[size for _, size in run] for _, run in groupby(enumerate(sorted(sizes)), lambda pair: pair[1] - pair[0])]
    return listing((f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in runs), "or") + " players"


def about(setup: Setup) -> str:
    return f"For {sizes_text(setup)}. {escape(setup.summary)}".rstrip()


def rules(setup: Setup, differences: Sequence[str] = ()) -> Message:
    """Whatever a game's settings can change is always generated, so that the setup's own words stay true."""
    own = setup.rules_text
    body = paragraphs(
        own_words(setup.flavour),
        about(setup),
        _part("Roles", own_words(own.roles) or lines(*(_deal(setup, deal) for deal in setup.deals), _flips(setup))),
        _part("Pre-game", own_words(own.pregame) or _pregame(setup), _CHOOSING if setup.pregame else ""),
        _part("Day", _day(setup), own_words(own.day)),
        _part(
            "Night",
            "The game opens with Night 0." if setup.first_phase == "night" else "",
            _ORDERS,
            own_words(own.night) or _night(setup),
            "Deaths are announced together, without causes.",
        ),
        _part("Winning", own_words(own.winning) or _winning(setup), _DRAW),
        _part("Conduct", _conduct(setup), own_words(own.conduct)),
        _part("Settings that differ from the setup's own", *(f"- {line}" for line in differences)),
        f"-# Credit: {escape(setup.credit)}" if setup.credit else "",
    )
    return Message(title=f"Rules of {escape(setup.title)}", body=body)


def every_card(setup: Setup) -> Message:
    cards = [lines(f"__**Card: {escape(setup.roles[key].name)}**__", card(setup, key)) for key in setup.cards]
    hidden = [
        lines(f"Behind {the(setup.roles[role.card].name)} card: {bold(role.name)}", powers(setup, role))
        for role in setup.roles.values()
        if role.card
    ]
    return Message(
        title="Every possible card",
        body=paragraphs(*cards, "__**What a card may hide**__" if hidden else "", *hidden),
    )


def opening(scene: Scene, setup: Setup, pace: str, notes: Iterable[str]) -> Message:
    players = len(scene.names)
    teams = [
        f"{_subject(setup, key)} number {listing(sizes, 'or')}."
        for key in setup.groups
        if (sizes := team_sizes(setup, players, key)) != [0]
    ]
    wait = (
        f"**Why the cards come later.** {_subject(setup, setup.pregame.group)} first make a secret "
        "choice that shapes the deal. Everyone else's role is drawn after it, and the cards go out together by DM."
        if setup.pregame
        else ""
    )
    body = paragraphs(lines(f"**{players} players**", scene.roll(range(players)), " ".join(teams)), pace, wait, *notes)
    return Message(title=f"{escape(scene.title)} begins", body=body, tone="good")


def setups(library: Iterable[Setup]) -> Message:
    offered = list(library)
    entries = [lines(f"🎲 {bold(setup.title)} · {sizes_text(setup)}", own_words(setup.summary)) for setup in offered]
    buttons = tuple(Button(f"{setup.title} rules", Control("setup-rules", value=setup.name)) for setup in offered)
    return Message(title="Setups", body=paragraphs(*entries), buttons=buttons)


def _deal(setup: Setup, deal: Deal) -> str:
    def cast(counts: dict[str, int]) -> str:
        return listing(f"{amount} × {setup.roles[role].name}" for role, amount in counts.items()) or "nothing more"

    rows = Counter(cast(row) for row in deal.one_of)
    fixed = f"{cast(deal.roles)}, and " if deal.roles else ""
    return lines(
        f"With {_sizes(deal.players)}: {fixed}every seat left over is {escape(setup.roles[deal.fill].name)}.",
        "One of these is drawn in secret, and added:" if rows else "",
        *(f"- {row}{f' ({times} chances)' if times > 1 else ''}" for row, times in rows.items()),
    )


def _flips(setup: Setup) -> str:
    if setup.flips != "full":
        return _FLIPS[setup.flips]
    roles = setup.roles
    masked = [role for role in roles.values() if role.card and setup.flip_of(role) == setup.flip_of(roles[role.card])]
    said = [_FLIPS["full"]]
    said += (
        [f"The flip of {listing((the(role.name) for role in masked), 'or')} is that of their card."] if masked else []
    )
    said += ["A sacrificed player picks the role that is shown."] if can_be_sacrificed(setup) else []
    return " ".join(said)


def _pregame(setup: Setup) -> str:
    match setup.pregame:
        case OptionPregame(group=group, options=options, leak_ends_with=enders):
            leaks = any(option.leaks for option in options.values())
            ending = listing((setup.roles[role].name for role in enders), "or")
            return lines(
                f"{_subject(setup, group)} secretly pick one of these:",
                *(f"- {bold(option.name)}: {escape(option.summary)}" for option in options.values()),
                "Leaked names reach them at dawn, unless the investigator was stopped." if leaks else "",
                f"Once the real {ending} is dead, nothing leaks, even from that night." if leaks and enders else "",
            )
        case FatesPregame(group=group, fates=fates, roles=roles):
            return lines(
                f"{_subject(setup, group)} secretly give {listing(the(setup.roles[role].name) for role in roles)} "
                f"a different fate each: {listing(fates.values(), 'or')}. They are not told who holds them.",
                *_fates(setup, setup.pregame),
            )
        case _:
            return ""


def _fates(setup: Setup, pregame: FatesPregame) -> Iterator[str]:
    for fate, wording in pregame.fates.items():
        becomes = {role: setup.roles[variants[fate]] for role, variants in pregame.roles.items()}
        if len(names := {variant.name for variant in becomes.values()}) == 1:
            yield f"The one that is {escape(wording)} is dealt as {escape(names.pop())} instead."
        for role, variant in becomes.items():
            if isinstance(variant.action, Guard) and variant.action.on_prisoner:
                yield f"If {the(setup.roles[role].name)} is {escape(wording)}, they also name any player as prisoner."


def _day(setup: Setup) -> str:
    return lines(
        DAY_RULES[setup.day.rule],
        _TIES if setup.day.rule != "majority" else "",
        f"You may {'' if setup.day.self_votes else 'not '}vote for yourself.",
    )


def _night(setup: Setup) -> str:
    roles = setup.roles.values()
    guards = [(the(role.name), role.action) for role in roles if isinstance(role.action, Guard)]
    savers = listing((name for name, guard in guards if "kill" in guard.stops), "or")
    results = "Whoever dies that night still gets their result." if setup.night.results_to_dead else ""
    return lines(
        _NATURAL if setup.night.order == "natural" else _steps(setup),
        results or ("The dead get no results." if any(isinstance(role.action, Investigate) for role in roles) else ""),
        f"A sacrifice fails if {savers} protects that player, and their team then kills nobody."
        if savers and can_be_sacrificed(setup)
        else "",
        *(
            f"If {name} is killed before {later} can act, the action of {name} is gone by then, and stops nothing more."
            for name, guard in guards
            if (later := outlasted_by(setup, guard))
        ),
    )


def _steps(setup: Setup) -> str:
    steps = filter(None, (actors(setup, step) for step in setup.steps))
    dying = [the(role.name) for role in setup.roles.values() if getattr(role.action, "fires_when_killed", False)]
    but = f", except {listing(dying)}" if dying else ""
    return f"Actions resolve in this order: {'; '.join(steps)}. The dead do not act later{but}."


def _winning(setup: Setup) -> str:
    teams = [side.name for side in setup.sides.values() if side.wins in ("last-standing", "parity")]
    dead = "The dead" if len(teams) == len(setup.sides) else f"The dead of {listing(teams)}"
    return lines(
        *(f"For {bold(side.name)}: {_goal(setup, key)}." for key, side in setup.sides.items()),
        f"True sides are counted after each lynch, removal and whole night. {dead} win with their side.",
    )


def _goal(setup: Setup, key: str) -> str:
    side = setup.sides[key]
    if side.wins == "lynched":
        return f"be lynched{', which ends the game' if side.ends_game else ''}"
    if side.wins == "survives":
        return "be alive when another side wins"
    enemies = listing(setup.sides[other].name for other in setup.threats if other != key)
    aims = [f"see every {enemies} player dead"] if enemies else []
    if is_held_off_by_a_kill(setup, key) and side.wins == "parity":
        aims.append("be more than half of the living, or exactly half if nobody else has a kill to use")
    elif side.wins == "parity":
        aims.append("be at least half of the living")
    return ", and ".join(aims)


def _conduct(setup: Setup) -> str:
    chats = [f"{_subject(setup, key)} may talk in private {chat_hours(setup, key)}." for key in setup.groups]
    return lines(
        EDIT_RULES[setup.conduct.edits],
        "A deleted post is reported. Editing or deleting a post never changes the vote that it cast.",
        "Claim any role you like, but never show your card.",
        " ".join([*chats, f"{'Otherwise the' if chats else 'The'} living discuss the game only in town."]),
        "Be active without flooding, and avoid three posts in a row.",
        "A removed player's votes and orders are dropped, as are those on them. A replacement takes over the seat.",
        "The dead are silent, except for out-of-game `/props`, which wait for a host's approval or for the end.",
        _last_gasp(setup),
        "At the end everything is revealed, private chat too.",
    )


def _last_gasp(setup: Setup) -> str:
    if not (window := setup.conduct.last_gasp_minutes * MINUTE):
        return ""
    who = "Whoever is lynched or dies at night"
    if setup.flips != "none":
        who += f" and flips as town{', even by a sacrifice,' if can_be_sacrificed(setup) else ''}"
    return (
        f"{who} also gets one **last gasp**: a message sent to me by DM within {span(window)}, "
        "which I post for them if the game is still on."
    )


def _part(heading: str, *text: str) -> str:
    return lines(f"**{heading}**", *text) if any(text) else ""


def _subject(setup: Setup, group: str) -> str:
    name = the(setup.groups[group].name)
    return name[0].upper() + name[1:]
