"""A game of Corruption over the bridge, for a test to disturb in one chosen way."""

import asyncio
import json

from tests.support import sql
from tests.support.bridge import until
from tests.support.chaos.checks import findings, settle
from tests.support.chaos.club import NAMES
from tests.support.chaos.ledger import Ledger

SEND = "POST /channels/*/messages"
ID = 1


class Game:
    def __init__(self, bridge, bot):
        self.bridge, self.bot = bridge, bot
        self.ledger = Ledger(bridge)
        self.guild_id = bridge.add_server().guild_id
        self.host = bridge.add_member(self.guild_id, "Host", manage_guild=True)
        self.players = [bridge.add_member(self.guild_id, name) for name in NAMES[:9]]
        self.lobby = bridge.channel(self.guild_id, "general")

    @property
    def town(self):
        return self.bridge.channel(self.guild_id, "town-1")

    def create(self):
        return self.host.slash(self.lobby, "host create", setup="corruption", pace="1h")

    async def sign_up(self):
        await self.create()
        post = await self.sees("Sign-up")
        await asyncio.gather(*(self.ledger.asked(p, ID, "join", p.press(post, "Join")) for p in self.players))

    async def reach(self, phase):
        """From nothing, with every phase before it ended by the host."""
        await self.bot.start()
        await self.sign_up()
        await self.host.slash(self.town, "host start")
        while self.phases()[-1] != phase:
            await self.advance()
        await self.settle()
        return self

    async def advance_button(self):
        await self.settle()
        question = await self.host.slash(self.town, "host advance")
        return question, next(iter(question.buttons))

    async def advance(self):
        await self.host.press(*await self.advance_button())

    def vote(self, voter, target):
        ask = voter.slash(self.town, "vote", player=target.name)
        return self.ledger.asked(voter, ID, "vote", ask, "Day 1", target.name)

    def type_vote(self, voter, target):
        return self.ledger.say(voter, ID, "vote", self.town, f"**vote: {target.name}**", "Day 1", target.name)

    def typed_order(self):
        """Someone who can type a night order, and a name to type. Never the Doctor, who may die of visiting a Goon."""
        prompts = ((player, player.reads()[-1].text) for player in self.players)
        player = next(player for player, text in prompts if "type a name" in text and "role is Doctor" not in text)
        return player, next(iter(player.reads()[-1].menus.values()))["options"][0]["label"]

    async def decline_the_kill(self):
        """Until then, the Mafia's Ready would only warn them."""
        goon = next(player for player in self.players if "No kill" in player.reads()[-1].buttons)
        await goon.press(goon.reads()[-1], "No kill")
        await self.settle()

    def posts(self, text):
        return [post for post in self.bridge.messages(self.town) if text in post.text]

    async def sees(self, text):
        return (await until(lambda: self.posts(text)))[-1]

    def events(self, kind):
        rows = self.bot.query("SELECT data FROM events WHERE kind = ? ORDER BY sequence", kind)
        return [json.loads(row["data"]) for row in rows]

    def phases(self):
        return ["{kind} {number}".format(**event["phase"]) for event in self.events("PhaseBegan")]

    def stored(self, column):
        return self.bot.query(f"SELECT {column} FROM games")[0][0]

    @property
    def heartbeat(self):
        return self.bot.query("SELECT min(heard_at) FROM shards")[0][0]

    async def heartbeat_after_the_opening(self):
        """The clock stands still while a phase opens, so a deadline set by an earlier heartbeat is already past."""
        await until(lambda: self.heartbeat > self.stored("repaid_until"))

    def write(self, *statements):
        sql.write(self.bot.url, *statements)

    def let_time_pass(self, length):
        """With the bot down, moving its stored times back is the same as waiting."""
        self.write(
            f"UPDATE games SET opened_at = opened_at - {length}, deadline_at = deadline_at - {length}",
            f"UPDATE games SET repaid_until = repaid_until - {length}",
            f"UPDATE timers SET due_at = due_at - {length}",
            f"UPDATE shards SET heard_at = heard_at - {length}",
        )

    def set_deadline(self, at):
        """No setting makes a phase shorter than a minute."""
        self.write(
            f"UPDATE games SET deadline_at = {at}", f"UPDATE timers SET due_at = {at + 2000} WHERE kind = 'deadline'"
        )

    async def settle(self):
        await settle(self.bridge, self.bot)

    async def findings(self):
        return await findings(self.bridge, self.bot, self.ledger)
