"""`/setup`. Who may use each one is checked by the game service."""

from discord import Attachment, Interaction, app_commands
from discord.app_commands import autocomplete

from bot.discord_io.responding import respond, suggest
from bot.render.catalogue import say
from bot.service.actions.lobby import own_setups
from bot.service.dispatch import suggestions

group = app_commands.Group(name="setup", description=say("command-setup"))


@group.command()
async def add(interaction: Interaction, file: Attachment, closed: bool = False) -> None:
    await respond(interaction, own_setups.add(file.url, file.size, file.filename, closed))


@group.command()
@autocomplete(setup=suggest(suggestions.own_setups))
async def remove(interaction: Interaction, setup: str) -> None:
    await respond(interaction, own_setups.remove(setup))


@group.command()
@autocomplete(setup=suggest(suggestions.setups))
async def show(interaction: Interaction, setup: str) -> None:
    await respond(interaction, own_setups.show(setup))
