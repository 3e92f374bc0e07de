"""The evening's score, and a server's leaderboard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.render.catalogue import say
from bot.render.context import RenderContext
from bot.render.message import Message
from bot.render.table.lobby import free_button, join_button, leave_button
from bot.render.text.markup import NOTHING, Md, lines, paragraphs, prefixed

FOR_A_WIN, FOR_AN_AWARD = 3, 1
_MEDALS = ("🥇", "🥈", "🥉")
_MOST_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Standing:
    name: Md
    games: int
    wins: int
    awards: int

    @property
    def points(self) -> int:
        return FOR_A_WIN * self.wins + FOR_AN_AWARD * self.awards


def evening(standings: Sequence[Standing], *, is_final: bool = False) -> Md:
    rows = (prefixed(rank, say("score.row", name=it.name, points=it.points)) for rank, it in _ranked(standings))
    return lines(say("score.final" if is_final else "score"), *rows, _how()) if standings else NOTHING


def between_games(render: RenderContext, standings: Sequence[Standing], idle: Md) -> Message:
    buttons = (
        free_button("play-again", render.key, "primary"),
        *(() if render.practice else (join_button(render), leave_button(render))),
        render.button("recap"),
        render.button("files"),
        *[free_button("leaderboard")] * (not render.practice),
    )
    body = paragraphs(
        say("score.practice") if render.practice else evening(standings), say("score.clears", length=idle)
    )
    return Message(body=body, tone="day", buttons=buttons)


def leaderboard(standings: Sequence[Standing]) -> Message:
    rows = [
        prefixed(rank, say("leaderboard.row", name=it.name, points=it.points, wins=it.wins, games=it.games))
        for rank, it in _ranked(standings)
    ]
    body = lines(*rows[:_MOST_SHOWN], _how()) if rows else say("stats.none")
    return Message(title=say("leaderboard"), body=body, tone="day")


def _how() -> Md:
    return say("score.how", win=FOR_A_WIN, award=FOR_AN_AWARD)


def _ranked(standings: Sequence[Standing]) -> Iterator[tuple[str, Standing]]:
    """Equal points share a rank."""
    points = sorted((it.points for it in standings), reverse=True)
    for it in sorted(standings, key=lambda it: -it.points):
        ahead = points.index(it.points)
        yield _MEDALS[ahead] if ahead < len(_MEDALS) and it.points else "▫️", it
