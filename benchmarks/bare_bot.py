"""The least that a vote can be in discord.py: one durable row, and the same three calls to Discord as ours."""

import asyncio

import aiosqlite
import discord
from discord import app_commands

from bot.cli.config import load_config, read_token
from bot.discord_io.running import redirect


async def main() -> None:
    address = load_config(None).discord_address
    if not address:
        raise SystemExit("this bot is for the loopback bridge only")
    redirect(address)
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = app_commands.CommandTree(client)

    @tree.command(description="Vote")
    @app_commands.describe(player="A player")
    async def vote(interaction: discord.Interaction, player: str) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        await database.execute("INSERT INTO votes VALUES (?, ?)", (interaction.user.id, player))
        receipt = f"🗳️ **{interaction.user.display_name}** votes **{player}**"
        await asyncio.gather(
            interaction.edit_original_response(content=f"✅ Your vote is on **{player}**."),
            client.get_partial_messageable(interaction.channel_id or 0).send(receipt),
        )

    async with aiosqlite.connect("bare.db", isolation_level=None) as database, client:
        await database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE votes (voter INTEGER, target TEXT)"
        )
        await client.login(read_token())
        await tree.sync()
        await client.connect()


if __name__ == "__main__":
    asyncio.run(main())
