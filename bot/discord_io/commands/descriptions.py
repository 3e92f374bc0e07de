"""Gives slash commands their descriptions, from the catalogue."""

from discord import app_commands

from bot.render.catalogue import say


def describe(tree: app_commands.CommandTree) -> None:
    for command in tree.walk_commands():
        key = f"command-{command.qualified_name.replace(' ', '-')}"
        command.description = say(key).plain
        if isinstance(command, app_commands.Command):
            options = {option.name: say(f"{key}.{option.name}").plain for option in command.parameters}
            app_commands.describe(**options)(command)
