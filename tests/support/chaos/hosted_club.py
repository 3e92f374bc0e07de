"""A club whose games are closed, with a manual role, a story, and a host who steps in."""

import asyncio
import json
from functools import partial

from tests.support.bridge import until
from tests.support.chaos.club import Club
from tests.support.chaos.ledger import Change
from tests.support.closed import picture

ROLES = "2 Mafia Goons\nTown Cop\nTown 2-shot Doctor\nTown Oracle\n4 Vanilla Townies"
SETTINGS = {"review": "1m", "twilight": "1m"}
SCENES = {
    "opening": ("The opening, or an ending…", "The opening"),
    "ending": ("The opening, or an ending…", "Any other ending"),
    "dusk.1": ("A dusk or a dawn…", "Dusk, after Day 1"),
}
ORACLE = ("Cards", ("Read a card…", "Oracle"))
_PLAYER, _DRAFT, _ORDER = "Change a player…", "Tonight's draft", "Change an order or its result…"
_FATE, _PICTURE = "Add or prevent a death…", picture(size=(64, 64))[1]
_MANUAL = (("Ask the stars", "What it does", "Ask the stars."), ("you may consult", "Add an ability", "consult"))
"""What the card says once it is done, the form's button, and what to type."""
TRIES = 6


def scene_text(game_id, key):
    return f"The story of {key} in {game_id}."


class HostedClub(Club):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._prepared = set()
        """The game and name of each step before the start that the bot has acknowledged."""
        self._held_at = self._chores = None

    async def _create(self):
        create = partial(self._host.slash, self._lobby, "host create", roles=ROLES, pace="1h", closed=True)
        await self._walk((await self._insist(create)).answer, "Keep them as manual roles", "Create the game")

    async def _insist(self, send):
        """The bot seldom lives for a whole way through the panel, so each step is repeated on the page that it left."""
        for _ in range(TRIES):
            await until(lambda: self._bot.running and self._bridge.gateway.connected)
            await self._answer(ask := send())
            if ask.answered.is_set():
                break
        return ask

    async def _use(self, page, step):
        """A step is a button's label, or a menu's with words of an option. None if the page lacks it."""
        if isinstance(step, str):
            return await self._insist(partial(self._host.press, page, step)) if step in page.buttons else None
        menu, words = step
        labels = [it["label"] for it in page.menus.get(menu, {}).get("options", ()) if words in it["label"]]
        labels = [words] if words in labels else labels
        return await self._insist(partial(self._host.pick, page, menu, self._rng.choice(labels))) if labels else None

    async def _walk(self, page, *steps):
        for step in steps:
            ask = page and await self._use(page, step)
            page = ask and ask.answer
        return page

    async def _panel(self, *steps):
        return await self._walk((await self._insist(partial(self._host.slash, self._lobby, "panel"))).answer, *steps)

    async def _form(self, page, step, answers):
        """Gives the submission, which is on its way."""
        ask = page and await self._use(page, step)
        return self._host.fill_in(ask, answers) if ask and ask.record.modal else None

    async def _write(self, key, steps, **answers):
        answers["Card text" if key == "card" else "Text"] = scene_text(self._game, key)
        ask = await self._form(await self._panel(*steps[:-1]), steps[-1], answers)
        return ask and _agrees(await self._move(self._host, "writing", ask, about=key))

    async def _sign_up(self, post):
        self._phase, self._players = None, self._regulars
        self._bring_back()
        steps = {"story": self._tell_the_story, "oracle": self._describe_the_oracle, "settings": self._set_up}
        await asyncio.gather(self._join(post), *(self._once(name, step) for name, step in steps.items()))
        is_prepared = all((self._game, name) in self._prepared for name in steps) and not self._missing(post)
        if is_prepared and await self._once("deal", self._deal):
            await super()._sign_up(post)

    async def _join(self, post):
        if self._missing(post):
            await super()._sign_up(post)

    async def _once(self, name, step, *arguments):
        if (self._game, name) not in self._prepared and await step(*arguments):
            self._prepared.add((self._game, name))
        return (self._game, name) in self._prepared

    async def _set_up(self):
        return all([await self._once(setting, self._set, setting) for setting in SETTINGS])

    async def _set(self, setting):
        answer = await self._answer(
            self._host.slash(self._lobby, "host settings", setting=setting, value=SETTINGS[setting])
        )
        return answer and "is now" in answer.text

    async def _tell_the_story(self):
        scenes = (self._once(key, self._write, key, ("Scenes", option)) for key, option in SCENES.items())
        return all(await asyncio.gather(*scenes, self._once("card", self._theme_the_card)))

    async def _theme_the_card(self):
        return await self._write("card", (*ORACLE, "Character and picture"), Picture=_PICTURE)

    async def _describe_the_oracle(self):
        """Goes by the card, since an ability whose answer was lost must not be added again."""
        card = await self._panel(*ORACLE)
        for words, button, typed in _MANUAL:
            if card and words not in card.text:
                ask = await self._form(card, button, typed)
                card = ask and await self._answer(ask)
        return card and all(words in card.text for words, _, _ in _MANUAL)

    async def _deal(self):
        card = await self._panel(*ORACLE, ("Deal it by hand to…", self._regulars[0].name))
        return card and "You are dealing it to" in card.text

    async def _play(self, posts):
        ((opening, snapshot),) = self._bot.query("SELECT openings, snapshot FROM games WHERE id = ?", self._game)
        state = json.loads(snapshot)["state"]
        if not state["is_held"]:
            await super()._play(posts)
            return
        phase = state["phase"]
        self._phase = f"{phase['kind'].title()} {phase['number']}"
        if self._held_at != (self._game, opening):
            self._held_at = (self._game, opening)
            self._chores = self._review(phase["number"]) if phase["kind"] == "night" else []
            # Only the clock can show that a dawn is not early, but it takes a minute.
            self._waits = self._style.patient and (phase["kind"] == "night" or self._rng.random() < 0.15)
        if self._chores:
            # Another go, unless it cannot be done at all.
            chore = self._chores.pop(0)
            if not await chore() and self._rng.random() < 0.6:
                self._chores.insert(0, chore)
        elif not self._waits:
            await self._confirm(self._host.slash(self._town, "host advance"), "advance")

    def _review(self, night):
        seated, state = self._seated()
        name = seated[self._rng.choice(sorted(state["alive"]))].name
        amendments = [
            lambda: self._change("add-death", (_DRAFT, (_FATE, "Kill"))),
            lambda: self._change("prevent-death", (_DRAFT, (_FATE, "Keep"))),
            lambda: self._change("cancel", (_DRAFT, (_ORDER, ""), "Cancel the order")),
            lambda: self._change("redirect", (_DRAFT, (_ORDER, ""), ("Redirect it onto…", name))),
        ]
        return [
            lambda: self._change("result", (_DRAFT, (_ORDER, "✋"), "Give a result"), "The stars are silent."),
            lambda: self._write(f"dawn.{night}", (_DRAFT, "Dawn scene")),
            self._publish,
            self._rng.choice(amendments),
            *[self._take_back] * (self._rng.random() < 0.7),
        ]

    async def _publish(self):
        draft = await self._panel(_DRAFT)
        if not draft or "Publish" not in draft.buttons:
            return False
        return _agrees(await self._move(self._host, "publish", self._host.press(draft, "Publish")))

    async def _take_back(self):
        return await self._change("undo", (("Undo a change…", ""),))

    async def _change(self, kind, steps, words=None):
        if words:
            ask = await self._form(await self._panel(*steps[:-1]), steps[-1], words)
            preview = ask and await self._answer(ask)
        else:
            preview = await self._panel(*steps)
        if not preview or not preview.title.endswith(("this change?", "this change back?")):
            return False
        if "ends the game" in preview.text:
            return True
        change, presses = Change(kind, preview.body.partition("\n")[0], preview.id), []

        def press():
            ask = self._host.press(preview, next(iter(preview.buttons)))
            presses.append(self._ledger.asked(self._host, self._game, "change", ask, self._phase, about=change))
            return ask

        # Twice at once, as by a double click, and again after a crash.
        await asyncio.gather(self._insist(press), self._insist(press))
        return any(_agrees(ask.answer) for ask in presses)

    async def _upset(self):
        """By day, and before anyone votes, so that it is clear who could."""
        await super()._upset()
        seated, state = self._seated()
        if state["phase"]["kind"] != "day" or state["is_held"] or not self._style.upsets:
            return
        player = (_PLAYER, seated[self._rng.choice(sorted(state["alive"]))].name)
        if (luck := self._rng.random()) < 0.3:
            await self._change("tell", (player, "Tell in private"), "You find a key.")
        elif luck < 0.8 and await self._change("kill", (player, "Kill")) and luck < 0.65:
            await self._change("undo", (("Undo a change…", f"Kill {player[1]}"),))

    async def _act(self, player):
        """The host ends the night. A named role's order is judged by its receipt, and not by its target."""
        panel = next((seen for seen in reversed(player.reads()) if seen.title.endswith(self._phase)), None)
        if panel is None or not panel.menus:
            return panel is not None
        menu = next(iter(panel.menus))
        target = self._rng.choice(panel.menus[menu]["options"])["label"]
        return await self._move(player, "order", player.pick(panel, menu, target))


def _agrees(answer):
    return bool(answer) and "✅" in answer.text
