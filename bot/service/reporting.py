"""Gathers a game's report from what is stored. The same game always gives the same file."""

from collections.abc import Sequence

from bot.render.markup import shorten
from bot.render.report import page
from bot.render.report.page import Aside, Report
from bot.service import limits
from bot.service.interventions import LONGEST_DETAIL, intervention_text
from bot.service.record import seed_hash
from bot.service.table import Table
from bot.storage.tables import NoteRow
from engine.story import Chapter, chapters
from engine.views import full_view

_UNANNOUNCED = ("act", "answer", "check", "report", "admit a spectator", "refuse a spectator")


def story(t: Table) -> list[Chapter]:
    times = t.store.games.times(t.game)
    return chapters(t.replayed([]), ((times[sequence - 1], event) for sequence, event in t.history()))


def write_report(t: Table) -> str:
    texts, game = t.store.texts, t.game
    asides = [Aside(row.phase, "gasp", t.seats[row.seat or 0].name, row.text) for row in texts.notes(game.id, "gasp")]
    tools = [row for row in texts.notes(game.id, "intervention") if not _after_the_end(row.phase)]
    asides += [_intervention(t, row, tools[place + 1 :]) for place, row in enumerate(tools)]
    asides += [
        Aside(post.phase, "chat", f"{t.people[post.user_id].name} ({group.name})", post.text)
        for key, group in t.setup.groups.items()
        for post in texts.posts(game.id, key)
        if post.text and not _after_the_end(post.phase)
    ]
    people, settings = [person.name for person in t.people.values()], t.settings.differences()
    report = Report(t.scene, full_view(t.state), story(t), asides, settings, seed_hash(game.seed), people)
    return page.html(report, limits.FILE_BYTES)


def _after_the_end(phase_key: str) -> bool:
    return phase_key.startswith("o")


def _intervention(t: Table, row: NoteRow, later: Sequence[NoteRow]) -> Aside:
    tool = row.data["tool"]
    # That a question was answered is part of the game. What was said stays between those two.
    detail = "" if tool == "answer" else shorten(row.text, LONGEST_DETAIL)
    secret = tool in _UNANNOUNCED or (tool == "prod" and not row.phase.startswith("d"))
    return Aside(row.phase, "host", intervention_text(t, row, later).unmarked, detail, secret)
