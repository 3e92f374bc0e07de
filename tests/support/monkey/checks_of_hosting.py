"""What must hold of closed games and a host's own words."""

from tests.support.monkey.secrets import on_screen


async def new_messages_are_harmless(w):
    secret = [game for game in w.games("signup", "running", "ended") if game.is_secret]
    for game in secret:
        w.secrets[game.id].update(w, game)
        # A host who does not play is let into the log, whether or not they open the panel.
        if game.sequence:
            w.insiders[game.key] |= {row["user_id"] for row in game.people if row["is_host"] and not row["played"]}
    for who, text, key in w.told:
        for game in secret:
            _keeps_the_secret(w, game, text, [who.id], key == game.key, "an answer")
    w.told.clear()
    for channel, message, controls in _new_messages(w):
        _pings_nobody(w, message)
        text = on_screen(message.content, message.embeds, controls)
        for game in secret:
            if channel.guild_id is None:
                is_its_own = f"game {game.number} ·" in message.content
                _keeps_the_secret(w, game, text, channel.recipient_ids, is_its_own, "a DM")
            elif channel.name != f"host-log-{game.number}":
                is_its_own = (channel.name or "").endswith(f"-{game.number}")
                _keeps_the_secret(w, game, text, _readers(w, game, channel), is_its_own, "a channel")


def _new_messages(w):
    """The bot's lasting ones, and again after each edit."""
    backend = w.server.backend
    for channel_id, messages in backend.messages.items():
        for message in messages.values():
            version = (message.content, message.embeds, message.components)
            if message.author_id == backend.bot_user.id and w.versions.get(message.id) != version:
                w.versions[message.id] = version
                if not message.is_ephemeral and channel_id in backend.channels:
                    controls = [control for row in message.components for control in row["components"]]
                    yield backend.channels[channel_id], message, controls


def _readers(w, game, channel):
    """None stands for the public."""
    if not channel.name.startswith(("mafia-", "chat-")):
        return [None]
    return [
        who.id
        for who in game.living
        if who is not w.server.owner and w.is_here(who) and who.can(channel, "view_channel")
    ]


def _keeps_the_secret(w, game, text, readers, is_its_own, where):
    for user_id in set(readers) - w.insiders[game.key]:
        w.report.counts["texts searched for secrets"] += is_its_own
        if leaked := w.secrets[game.id].leaked(text, user_id, is_its_own):
            w.report.found(
                f"secret: an unflipped role is named in {where}", f"game {game.number}, {leaked}: {text[:1500]!r}"
            )


def _pings_nobody(w, message):
    is_the_hosts = any("footer" in embed for embed in message.embeds)
    w.report.counts["scenes and cards shown"] += is_the_hosts
    w.report.counts["pictures shown"] += is_the_hosts and bool(message.attachments)
    w.report.counts["announcements"] += message.channel_id == w.server.lobby.id and bool(message.components)
    if message.mention_everyone or (is_the_hosts and (message.mention_user_ids or message.mention_role_ids)):
        w.report.found("ping: a host's scene pings someone, or a message pings everyone", message.content[:100])


async def insiders_hold_no_seat(w):
    """Goes by who made a closed game or was shown its panel, and not by the bot's own record of that."""
    for game in w.games("running"):
        if w.insiders[game.key] & {seat["user_id"] for seat in game.seats}:
            w.report.found("secret: someone who has seen the roles holds a seat", f"game {game.number}")
