"""The slash commands that people try. Each is its name, how often it is drawn, and its options."""

from tests.support.monkey.inputs import slash
from tests.support.monkey.words import ODD_NAMES, ROLE_LISTS, SETTINGS, SPANS, TEXTS

FOR_THE_DEAD = ("lastgasp", "props", "spectate")


def player_commands(w, game):
    name, other, text = w.name(game), w.name(game), w.pick(*TEXTS)
    return [
        *(
            (command, 1, {})
            for command in ("help", "leaderboard", "rules", "stats", "privacy", "status", "activity", "votes")
        ),
        *((command, 1, {}) for command in ("leave", "role", "ready", "choose", "sacrifice", "act", "vote", "unvote")),
        *((command, 1, {"player": name}) for command in ("vote", "history", "iso", "act", "kill")),
        ("roles", 1, {"name": w.pick(None, "Cop", "neopolitan", "Mafia 1-shot JOAT (Cop, Doc)", text)}),
        ("join", 2, {}),
        ("spectate", 2, {}),
        ("kill", 1, {"player": name, "carrier": other}),
        ("act", 1, {"player": name, "second": other}),
        ("lastgasp", 2, {"text": text}),
        ("props", 1, {"text": text}),
        ("ask", 1, {"text": text}),
        ("away", 1, {"length": w.pick(None, *SPANS)}),
        ("stats", 1, {"player": w.someone(game)}),
    ]


def host_commands(w, game):
    """Without the "host" before each name."""
    name, other, setting = w.name(game), w.name(game), w.pick(*SETTINGS)
    return [
        *((command, 1, {}) for command in ("start", "status", "report", "check", "cleanup")),
        ("pause", 1, {"length": w.pick(None, *SPANS)}),
        *((command, 1, {"player": name}) for command in ("remove", "pardon", "prod")),
        ("advance", 3, {}),
        ("resume", 3, {}),
        ("undo", 2, {}),
        ("modkill", 2, {"player": name}),
        ("extend", 1, {"length": w.pick(*SPANS)}),
        ("replace", 2, {"player": name, "newcomer": w.anyone()}),
        ("vote", 1, {"player": name, "target": w.pick(None, other)}),
        ("act", 1, {"player": name, "target": other, "carrier": w.pick(None, None, w.name(game))}),
        ("alias", 1, {"player": name, "name": w.pick(*ODD_NAMES), "remove": w.chance(0.2)}),
        ("cohost", 1, {"user": w.pick(w.anyone(), w.someone(game))}),
        ("cohost", 1, {"user": w.host(game), "remove": True}),
        ("announce", 1, {"text": w.pick(*TEXTS)}),
        ("settings", 1, {"setting": setting, "value": w.pick(*SETTINGS[setting], "default")}),
        ("create", 0.3, {"roles": w.pick(None, *ROLE_LISTS, *TEXTS[:2])}),
        ("end", 0.3, {"winner": w.pick(None, "town", "mafia", "draw")}),
        ("abort", 0.3, {}),
        ("server", 0.3, {"players": w.pick(w.manager_role, *[w.server.guild.default_role] * 3)}),
        ("cleanup", 0.3, {"number": w.pick(1, 2, 3)}),
    ]


async def player_command(w, game):
    command, options = _draw(w, player_commands(w, game))
    if command in FOR_THE_DEAD and game and game.dead:
        who = w.pick(*game.dead)
    else:
        who = w.anyone() if command == "join" else w.someone(game)
    await slash(w, who, game, command, **options)


async def host_command(w, game):
    command, options = _draw(w, host_commands(w, game))
    # Where every host plays, these are any living player's to ask for.
    who = w.pick(*game.living) if game and game.living and w.chance(0.2) else w.host(game)
    await slash(w, who, game, f"host {command}", **options)


def _draw(w, commands):
    command, _, options = w.rng.choices(commands, [weight for _, weight, _ in commands])[0]
    return command, options
