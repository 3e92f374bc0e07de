"""One server whose members play game after game. They go by their screens, and try again when nothing happens."""

import asyncio
import json
import random
from contextlib import suppress
from dataclasses import dataclass

from tests.support.bridge import NotAllowed
from tests.support.chaos.check_channels import MAFIA_ROLES
from tests.support.chaos.ledger import now

_NAMES = "Ada Bruno Chloe Dmitri Elif Farid Greta Hugo Iris Jonas Kemi Luca Mei Nils Olga Pablo Quinn Rosa Sami Tomas"
NAMES = _NAMES.split()
SPARES = ("Ulla", "Viktor", "Wanda")
SIZES = {"corruption": 9, "two-uc": 20, "closed": 9}
_CURRENT = """
    SELECT id, number, status, deadline_at, behind_since FROM games
    WHERE guild_id = ? AND status != 'closed' ORDER BY id
"""


@dataclass(frozen=True)
class Style:
    setup: str
    by_dm: bool = False
    """The server's owner plays, so no channel may hold a secret."""
    by_the_clock: bool = False
    """Phases last a minute, and nobody ends one early."""
    upsets: float = 0.5
    """The chance that a phase begins with a replacement, an undo or a departure."""
    hasty: bool = False
    """Town knows who the Mafia are, which makes for a short game."""
    patient: bool = False
    """The host of a closed game leaves each dawn to the clock."""


class Club:
    def __init__(self, bridge, bot, ledger, style, rng: random.Random):
        self._bridge, self._bot, self._ledger, self._style, self._rng = bridge, bot, ledger, style, rng
        owner = bridge.add_server()
        self._guild = owner.guild_id
        self._host = bridge.add_member(self._guild, "Host", manage_guild=True)
        self._players = [bridge.add_member(self._guild, name) for name in NAMES[: SIZES[style.setup] - style.by_dm]]
        self._players += [owner] if style.by_dm else []
        self._regulars, self._owner = self._players, owner
        self._members = {
            user.id: user for user in (*self._players, *(bridge.add_member(self._guild, n) for n in SPARES))
        }
        bridge.add_member(self._guild, "Onlooker")
        self._lobby = bridge.channel(self._guild, "general")
        self._phase = self._post_id = None
        self._waiting = []

    async def step(self):
        """One burst of inputs, and their answers if any come."""
        games = self._bot.query(_CURRENT, self._guild)
        with suppress(NotAllowed):
            if not games:
                await self._create()
                return
            self._game, number, status, self._deadline, self._behind = games[0]
            self._town = self._bridge.channel(self._guild, f"town-{number}")
            if not (posts := self._bridge.messages(self._town)):
                return
            if status == "signup":
                await self._sign_up(posts[0])
            elif status == "running":
                await self._play(posts)
            elif any("The story of the game" in post.text for post in posts):
                await self._confirm(self._host.slash(self._lobby, "host cleanup", number=number), "cleanup")

    async def _create(self):
        pace = "1m" if self._style.by_the_clock else "1h"
        await self._answer(self._host.slash(self._lobby, "host create", setup=self._style.setup, pace=pace))

    def has_seen(self, words):
        return any(words in post.text for post in self._bridge.messages(self._bridge.channel(self._guild, "town-1")))

    async def _answer(self, ask):
        """None if the bot died first, or never acknowledged it."""
        pid, waited = self._bot.pid, 0
        while self._bot.running and self._bot.pid == pid and waited < (40 if ask.record.responded else 3):
            with suppress(TimeoutError):
                await asyncio.wait_for(ask.answered.wait(), 0.1)
                break
            waited += 0.1
        return ask.answer

    async def _move(self, player, kind, ask, target=None, about=None):
        return await self._answer(
            self._ledger.asked(player, self._game, kind, ask, self._phase, target, self._deadline, about)
        )

    def _type(self, player, kind, channel, text, target=None):
        return self._ledger.say(player, self._game, kind, channel, text, self._phase, target, self._deadline)

    async def _confirm(self, ask, kind):
        question = await self._answer(ask)
        # The host's screen may be a phase behind.
        if question and "Cancel" in question.buttons and (kind != "advance" or self._phase in question.text):
            # Twice at once, as by a double click.
            presses = [self._host.press(question, next(iter(question.buttons))) for _ in range(2)]
            if kind != "cleanup":
                await asyncio.gather(*(self._move(self._host, kind, press) for press in presses))
            else:
                await asyncio.gather(*map(self._answer, presses))

    async def _sign_up(self, post):
        self._phase, self._players = None, self._regulars
        self._bring_back()
        if "Join" not in post.buttons:
            return
        if missing := self._missing(post):
            await asyncio.gather(*(self._move(player, "join", player.press(post, "Join")) for player in missing[:7]))
        else:
            await self._answer(self._host.slash(self._town, "host start"))

    def _missing(self, post):
        return [player for player in self._players if f". {player.name}\n" not in post.text]

    async def _play(self, posts):
        post = next((post for post in reversed(posts) if "My role" in post.buttons), None)
        if post is None:
            return
        name = post.title.split(" ", 1)[1]
        is_day = name.startswith("Day")
        # A twilight takes the button away, and the next phase's post may be slow to follow.
        if is_day and "Vote" not in post.buttons:
            return
        if post.id != self._post_id:
            if self._behind or not self._bridge.gateway.connected:
                return
            self._phase, self._post_id = name, post.id
            await self._upset()
            self._line_up(post, is_day)
            await self._gasp()
        burst, self._waiting = self._waiting[:9], self._waiting[9:]
        if burst:
            await asyncio.gather(*(self._take_turn(player, post, is_day) for player in burst))
        elif not self._style.by_the_clock:
            await self._confirm(self._host.slash(self._town, "host advance"), "advance")
        elif is_day and 400 < self._deadline - now() < 1500:
            await asyncio.sleep((self._deadline - now() - 300) / 1000)
            typist, commander = self._rng.sample(self._living, 2)
            await asyncio.gather(self._vote(typist, post, "typed"), self._vote(commander, post, "command"))
        elif is_day and self._rng.random() < 0.03:
            self._chat(self._rng.choice(self._living))

    def _seated(self):
        """The holder of each seat, and the engine's state."""
        users = self._bot.query("SELECT user_id FROM seats WHERE game_id = ? ORDER BY number", self._game)
        ((snapshot,),) = self._bot.query("SELECT snapshot FROM games WHERE id = ?", self._game)
        return [self._members[user_id] for (user_id,) in users], json.loads(snapshot)["state"]

    def _line_up(self, post, is_day):
        self._players, state = self._seated()
        self._living = [self._players[seat] for seat in sorted(state["alive"]) if self._players[seat].is_member]
        self._waiting = self._rng.sample(self._living, len(self._living))
        mafia = [self._players[seat] for seat in state["alive"] if state["roles"].get(str(seat)) in MAFIA_ROLES]
        # The last of the Mafia has nobody to chat with, so their text is read as an order.
        self._mafia_can_chat = len(mafia) > 1
        self._suspect = mafia[0] if self._style.hasty and mafia else self._waiting[0]
        if is_day and (self._style.by_the_clock or "at once" not in post.text):
            del self._waiting[4:]

    def _bring_back(self):
        for member in self._members.values():
            if not member.is_member:
                self._ledger.come_back(member)

    async def _upset(self):
        """Only between phases, so that it is clear who could vote in each."""
        self._bring_back()
        seated, state = self._seated()
        if self._rng.random() >= self._style.upsets:
            return
        player = self._rng.choice([seated[seat] for seat in sorted(state["alive"]) if seated[seat] is not self._owner])
        played = self._bot.query("SELECT user_id FROM people WHERE game_id = ? AND played", self._game)
        spares = [member for member in self._members.values() if (member.id,) not in map(tuple, played)]
        upset = self._rng.choice(("leave", "replace", "undo"))
        if upset == "leave":
            self._ledger.leave(player)
        elif upset == "replace" and spares:
            await self._replace(player, spares[0])
        elif upset == "undo":
            await self._confirm(self._host.slash(self._lobby, "host undo"), "undo")

    async def _replace(self, player, newcomer):
        ask = self._host.slash(self._lobby, "host replace", player=player.name, newcomer=newcomer)
        answer = await self._move(self._host, "offer", ask)
        if answer and "is offered" in answer.text:
            offer = next(seen for seen in reversed(newcomer.reads()) if "Accept" in seen.buttons)
            await self._move(newcomer, "replace", newcomer.press(offer, "Accept"), newcomer.name)

    async def _gasp(self):
        seated, state = self._seated()
        for player in (seated[seat] for seat in state["gasps"] if self._rng.random() < 0.7):
            preview = await self._answer(player.slash(None, "lastgasp", text="It was not me."))
            if preview and "Post it" in preview.buttons:
                await self._move(player, "gasp", player.press(preview, "Post it"))

    async def _take_turn(self, player, post, is_day):
        done = False
        with suppress(NotAllowed):
            done = await (self._vote(player, post) if is_day else self._act(player))
        if not done and self._rng.random() < 0.93:
            self._waiting.append(player)

    def _chat(self, player):
        message_id = self._type(player, "chat", self._town, f"I have a feeling, number {self._rng.randrange(1000)}.")
        # An edit in 2-UC silences its author.
        if self._style.setup == "corruption" and self._rng.random() < 0.3:
            self._ledger.edit(player, self._town, message_id, "I take that back.")

    async def _vote(self, player, post, way=None):
        others = [other for other in self._living if other is not player]
        target = (self._rng.choice(others) if player is self._suspect else self._suspect).name
        if self._rng.random() < 0.15:
            self._chat(player)
        way = way or self._rng.choice(("typed", "command", "menu"))
        if way == "typed":
            return self._type(player, "vote", self._town, f"**vote: {target}**", target)
        if way == "command":
            return await self._move(player, "vote", player.slash(self._town, "vote", player=target), target)
        menu = await self._answer(player.press(post, "Vote"))
        if menu and target in _labels(menu, "Vote for…"):
            return await self._move(player, "vote", player.pick(menu, "Vote for…", target), target)
        return menu

    async def _act(self, player):
        """True once the player has nothing more to do."""
        panel = next((seen for seen in reversed(player.reads()) if seen.title), None)
        if panel is None or not panel.title.endswith(self._phase):
            return panel is not None and "dead" in panel.title
        if "Whatever you type here" in panel.text and self._mafia_can_chat and self._rng.random() < 0.15:
            self._type(player, "chat", None, "Whom shall we pick?")
        if "none yet" in panel.text and panel.menus and not await self._order(player, panel):
            return False
        # In 2-UC the host ends the night, as twenty Readies would be most of the run.
        if self._style.by_the_clock or self._style.setup != "corruption" or "Ready" not in panel.buttons:
            return True
        return await self._move(player, "ready", player.press(panel, "Ready"))

    async def _order(self, player, panel):
        if "Pick at random" in panel.buttons:
            return await self._move(player, "order", player.press(panel, "Pick at random"))
        menu = next(iter(panel.menus))
        target = self._rng.choice(_labels(panel, menu))
        if "or type a name" in panel.text and self._rng.random() < 0.5:
            return self._type(player, "order", None, target, target)
        return await self._move(player, "order", player.pick(panel, menu, target), target)


def _labels(message, placeholder):
    return [option["label"] for option in message.menus.get(placeholder, {}).get("options", [])]
