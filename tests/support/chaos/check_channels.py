"""Each game has one of each channel, open to exactly the right people. The rules are restated here, not imported."""

from collections import Counter

import discord

KINDS = ("town", "mafia", "graveyard", "host-log")
MAFIA_ROLES = ("goon", "mafia", "mafia-goon")
CLOSED_ROOMS = 4
"""Spare channels, which the closed games here leave empty."""


def check_channels(bridge, records):
    for guild_id, guild in bridge.backend.guilds.items():
        games = [
            game for game in records.games.values() if game.row.guild_id == guild_id and game.row.status != "closed"
        ]
        wanted = Counter(["general"])
        for game in games:
            wanted.update([f"Last Gasp {game.row.number}", *(f"{kind}-{game.row.number}" for kind in _kinds(game))])
        found = Counter(channel.name for channel in bridge.channels(guild_id))
        if found != wanted:
            yield f"channels are wrong: extra {list(found - wanted)}, missing {list(wanted - found)}"
            continue
        # The owner sees through every lock.
        members = guild.members.keys() - {guild.owner_id, bridge.backend.bot_user.id}
        for game in games:
            for kind, (readers, writers) in _rights(game, members).items():
                channel = bridge.channel(guild_id, f"{kind}-{game.row.number}")
                for user in members:
                    held = discord.Permissions(bridge.backend.compute_permissions(guild_id, user, channel))
                    actual = (held.view_channel, held.view_channel and held.send_messages)
                    if actual != (user in readers, user in writers):
                        yield f"{game}: wrong access to {kind} for user {user}: (read, write) is {actual}"


def _kinds(game):
    return (
        *KINDS,
        *(f"chat-{number + 1}" for number in range(CLOSED_ROOMS if game.row.closed and not game.row.by_dm else 0)),
    )


def _rights(game, everyone):
    """Who reads and who writes in each channel."""
    nobody = set()
    if game.row.status == "signup":
        return {"town": (everyone, everyone)} | dict.fromkeys(_kinds(game)[1:], (nobody, nobody))
    users = {seat.number: seat.user_id for seat in game.seats}
    hosts = {person.user_id for person in game.people if person.is_host and not person.played}
    staff = nobody if game.row.by_dm else hosts
    backstage = dict.fromkeys(_kinds(game)[2:], (staff, staff))
    if game.data_of("GameEnded"):
        cast = {person.user_id for person in game.people if person.played and not person.departed}
        chats = dict.fromkeys(("mafia", *_kinds(game)[len(KINDS) :]), (everyone, nobody))
        return {"town": (everyone, hosts | cast)} | backstage | chats
    living = set(users.values()) - {users[seat] for seat in game.deaths}
    roles = {users[int(seat)]: role for deal in game.data_of("Dealt") for seat, role in deal["roles"].items()}
    mafia = nobody if game.row.by_dm else {user for user in living if roles.get(user) in MAFIA_ROLES}
    is_day = game.periods[-1].name.startswith("Day")
    mafia_is_silent = is_day and (game.row.closed or "talks_by_day = false" in game.row.setup_source)
    return {
        "town": (everyone, hosts | (living if is_day else nobody)),
        "mafia": (staff | mafia, staff | (nobody if mafia_is_silent else mafia)),
    } | backstage
