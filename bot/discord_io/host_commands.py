"""`/host`. Who may use each one is checked by the game service, since Discord's own checks can be overridden."""

from discord import Interaction, Member, Role, User, app_commands
from discord.app_commands import autocomplete, describe

from bot.discord_io.payloads import names_of
from bot.discord_io.responding import choices, respond, suggest
from bot.service import suggestions
from bot.service.actions import (
    activity,
    afterwards,
    cleanup,
    conduct,
    creation,
    deadlines,
    host_settings,
    host_tools,
    pausing,
    server_setup,
    signup,
    start,
    undo,
)

host = app_commands.Group(name="host", description="Create and run games")
_living = suggest(suggestions.living)
_PLAYER = "A living player"


async def _setting_values(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    setting = interaction.namespace.setting or ""
    return await choices(interaction, lambda turn: suggestions.setting_values(turn, setting), typed)


@host.command(description="Make a game's channels and open its sign-up")
@describe(
    setup="Which game to play",
    pace="live, 12h/12h, 48h/24h, or your own day/night, such as 1d 12h/90m",
    practice="Try it on your own, with stand-ins",
)
@autocomplete(setup=suggest(suggestions.setups), pace=suggest(suggestions.paces))
async def create(interaction: Interaction, setup: str, pace: str | None = None, practice: bool = False) -> None:
    await respond(interaction, creation.create(setup, pace, practice))


@host.command(name="start", description="Start the game, after a roll call if one is needed")
async def start_game(interaction: Interaction) -> None:
    await respond(interaction, start.start())


@host.command(description="Show or change the setup, the pace and other settings")
@describe(
    setting="Leave it out to see them all",
    value="The new value, or default",
    server="Change the default for this server's new games instead",
)
@autocomplete(setting=suggest(suggestions.setting_names), value=_setting_values)
async def settings(
    interaction: Interaction, setting: str | None = None, value: str | None = None, server: bool = False
) -> None:
    await respond(
        interaction, (host_settings.server_defaults if server else host_settings.game_settings)(setting, value)
    )


@host.command(description="Show or change who may create games in this server, and who may see and join them")
@describe(
    role="Let this role create games. @everyone lets anyone",
    managers_only="Go back to Manage Server only",
    players="Only this role sees and joins games. @everyone goes back to the server's own permissions",
)
async def server(
    interaction: Interaction, role: Role | None = None, managers_only: bool = False, players: Role | None = None
) -> None:
    intent = server_setup.set_roles(role.id if role else None, managers_only, players.id if players else None)
    await respond(interaction, intent)


@host.command(description="Take someone off the sign-up or the waiting list")
@describe(player="Someone who has joined")
@autocomplete(player=suggest(suggestions.queued))
async def remove(interaction: Interaction, player: str) -> None:
    await respond(interaction, signup.remove(player))


@host.command(description="Roles, standing orders, and who is not ready")
async def status(interaction: Interaction) -> None:
    await respond(interaction, host_tools.host_status())


@host.command(description="End this phase now")
async def advance(interaction: Interaction) -> None:
    await respond(interaction, deadlines.advance())


@host.command(description="Move this phase's deadline later")
@describe(length="Such as 30m or 1d")
async def extend(interaction: Interaction, length: str) -> None:
    await respond(interaction, deadlines.extend(length))


@host.command(description="Stop the clock and lock the channels")
@describe(length="When the game resumes by itself, such as 20m or 2d")
async def pause(interaction: Interaction, length: str | None = None) -> None:
    await respond(interaction, pausing.pause(length))


@host.command(description="Start the clock again")
async def resume(interaction: Interaction) -> None:
    await respond(interaction, pausing.resume())


@host.command(description="Offer a player's seat to someone else")
@describe(player="A living player, or a sign-up", newcomer="Someone who has seen none of this game's secrets")
@autocomplete(player=suggest(lambda turn: suggestions.living(turn) or suggestions.queued(turn)))
async def replace(interaction: Interaction, player: str, newcomer: User | Member) -> None:
    intent = start.replace_name(player, newcomer.id, list(names_of(newcomer)))
    await respond(interaction, host_tools.refuse_bot() if newcomer.bot else intent)


@host.command(description="Remove a player from the game, and show their role")
@describe(player=_PLAYER)
@autocomplete(player=_living)
async def modkill(interaction: Interaction, player: str) -> None:
    await respond(interaction, host_tools.modkill_name(player))


@host.command(description="Forgive an edit")
@describe(player="A silenced player")
@autocomplete(player=_living)
async def pardon(interaction: Interaction, player: str) -> None:
    await respond(interaction, conduct.pardon_name(player))


@host.command(description="Remind a player to take part")
@describe(player=_PLAYER)
@autocomplete(player=_living)
async def prod(interaction: Interaction, player: str) -> None:
    await respond(interaction, activity.prod(player))


@host.command(description="Vote on a player's behalf")
@describe(player=_PLAYER, target="A player, or No Lynch. Leave it out to unvote")
@autocomplete(player=_living, target=suggest(suggestions.vote_targets))
async def vote(interaction: Interaction, player: str, target: str | None = None) -> None:
    await respond(interaction, host_tools.vote_for(player, target))


@host.command(description="Give a night order on a player's behalf")
@describe(
    player=_PLAYER,
    target="A player, or No Action",
    carrier="Who carries the team's kill. Without it, a member who has a power uses that",
    sacrifice_as="Sacrifice them",
    second="The second player, for a power that names two",
)
@autocomplete(
    player=_living,
    target=suggest(suggestions.order_targets),
    carrier=_living,
    sacrifice_as=suggest(suggestions.disguises),
    second=_living,
)
async def act(
    interaction: Interaction,
    player: str,
    target: str | None = None,
    carrier: str | None = None,
    sacrifice_as: str | None = None,
    second: str | None = None,
) -> None:
    await respond(interaction, host_tools.act_for(player, target, carrier, sacrifice_as, second))


@host.command(description="Give a player another name that votes can use")
@describe(player=_PLAYER, name="The other name", remove="Take it away instead")
@autocomplete(player=_living)
async def alias(interaction: Interaction, player: str, name: str, remove: bool = False) -> None:
    await respond(interaction, host_tools.alias(player, name, remove))


@host.command(name="undo", description="Take back the last end of a phase, or removal. You see a preview first")
@describe(length="How long the reopened phase runs. Its usual length, if left out")
async def undo_last(interaction: Interaction, length: str | None = None) -> None:
    await respond(interaction, undo.preview(length))


@host.command(description="Add or remove a host")
@describe(user="If they do not play, they will see every secret", remove="Remove them instead")
async def cohost(interaction: Interaction, user: User | Member, remove: bool = False) -> None:
    intent = host_tools.cohost(user.id, list(names_of(user)), remove)
    await respond(interaction, host_tools.refuse_bot() if user.bot else intent)


@host.command(description="Post a message in town")
@describe(text="It is marked as yours")
async def announce(interaction: Interaction, text: str) -> None:
    await respond(interaction, host_tools.announce(text))


@host.command(description="End the game now, and reveal everything")
@describe(winner="A side, or Draw. Leave it out for no winner")
@autocomplete(winner=suggest(suggestions.endings))
async def end(interaction: Interaction, winner: str | None = None) -> None:
    await respond(interaction, host_tools.end(winner))


@host.command(description="Call off a sign-up or a game")
async def abort(interaction: Interaction) -> None:
    await respond(interaction, host_tools.abort())


@host.command(name="cleanup", description="Delete a finished game's channels, and get its transcript")
@describe(number="The game's number. It also fetches the transcript of a game that was cleaned up")
async def clean_up(interaction: Interaction, number: int | None = None) -> None:
    await respond(interaction, cleanup.cleanup() if number is None else cleanup.cleanup_number(number))


@host.command(description="The game's report. Before the end, only for a host who does not play")
async def report(interaction: Interaction) -> None:
    await respond(interaction, afterwards.report())


@host.command(description="Find and repair missing channels and permissions")
async def check(interaction: Interaction) -> None:
    await respond(interaction, cleanup.check())
