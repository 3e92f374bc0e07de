"""`--play`: a person at the terminal takes a seat."""

from collections.abc import Awaitable, Callable
from functools import partial

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from bot.demo.screen import Screen
from bot.demo.script import TOWN, is_open, phase_post
from bot.demo.server import Member, NotAllowed, Seen

Move = Callable[[], Awaitable[Seen]]
HINT = "Type a number, a message, help or quit. Enter moves on."
HELP = """\
A number presses that button, or picks from that menu.
Anything else is said in town by day ("vote Ada" is a vote), and sent to the bot by DM at night.
Enter lets the others play on. "rules" shows the rules, and "quit" leaves."""


class QuitError(Exception):
    """The person has left the demo."""


class Guest:
    def __init__(self, member: Member, screen: Screen, console: Console) -> None:
        self._member = member
        self._screen = screen
        self._console = console
        self._has_gone = False

    async def take_turn(self) -> None:
        member, answer = self._member, None
        town, post = member.server.channel(TOWN), phase_post(member)
        if self._screen.is_dark:
            if post.title.endswith("Pre-game") or not ("Vote" in post.buttons or member.reads()[-1].menus):
                return
            self._screen.light_up(member)
        while not self._has_gone and is_open(post, member):
            moves = self._moves(answer)
            labels = [Text(f"{number}) {label}") for number, (label, _) in enumerate(moves, 1)]
            self._console.print(Columns(labels, padding=(0, 2)))
            typed = self._ask()
            if not typed:
                return
            answer = None
            try:
                if (word := typed.casefold().lstrip("/")) in ("quit", "exit", "q"):
                    raise QuitError
                if word in ("help", "?"):
                    self._console.print(HELP, markup=False)
                elif word == "rules":
                    self._screen.show(await member.slash(None, "rules"), "(only you see this)")
                elif not typed.isdecimal():
                    await member.say(town if member.can(town, "send_messages") else None, typed)
                elif 1 <= int(typed) <= len(moves):
                    answer = await moves[int(typed) - 1][1]()
                    self._screen.show(answer, "(only you see this)")
                else:
                    self._console.print(f"Pick a number from 1 to {len(moves)}.")
            except NotAllowed as error:
                self._console.print(f"Discord would not allow that: {error}", markup=False)
            self._screen.catch_up(member, with_dms=True)

    def _ask(self) -> str:
        self._console.print(HINT, style="dim")
        try:
            return self._console.input("> ").strip()
        except EOFError:
            self._has_gone = True
            return ""

    def _moves(self, answer: Seen | None) -> list[tuple[str, Move]]:
        """The controls of the last answer if it has any, else those of the newest DM, question and phase post."""
        member = self._member
        newest = [member.reads()[-1], member.reads(member.server.channel(TOWN))[-1], phase_post(member)]
        sources = [answer] if answer and answer.menus else [answer, *newest]
        moves: dict[str, Move] = {}
        for seen in filter(None, sources):
            for menu, options in seen.menus.items():
                for option in options:
                    moves.setdefault(f"{menu.rstrip('…')} {option}", partial(member.pick, seen, menu, option))
            for label in seen.buttons:
                if not label.startswith("Write"):
                    moves.setdefault(label, partial(member.press, seen, label))
        return list(moves.items())
