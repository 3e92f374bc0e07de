"""Makes a game's files from a connection of their own, which holds up no writer. The worker's process runs these."""

from base64 import b64encode
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVar

from bot.render import hosting, transcript
from bot.render.message import Attachment, Message
from bot.render.report.picture import survivors_png
from bot.service import limits, record, reporting
from bot.service.mail import loaded
from bot.service.platform import id_time
from bot.service.table import Table
from bot.service.turn import Options, Turn
from bot.storage.reading import read
from bot.storage.store import Store
from engine.views import full_view

T = TypeVar("T")


class NoReportError(Exception):
    """The message names the cause."""


def made_from(t: Table, make: Callable[..., T], *args: Hashable) -> T:
    """For an action or a timer: has the worker call `make` with the game as it is stored."""
    made: T = t.turn.compute(t.game.guild_id, _at_stored_game, t.store.url, t.game.id, make, *args)
    return made


def _at_stored_game(url: str, game_id: int, make: Callable[..., T], *args: object) -> T:
    return read(url, lambda store: make(Table(Turn(store, 0, Options()), store.games.unlocked(game_id)), *args))


def report_file(t: Table) -> Attachment:
    return Attachment(f"report-{t.game.number}.html", reporting.write_report(t))


def closing_post(t: Table) -> Message:
    game, told = t.game, reporting.story(t)
    files = (
        Attachment("survivors.png", b64encode(survivors_png(full_view(t.state), told)).decode(), is_base64=True),
        report_file(t),
        Attachment(f"record-{game.number}.json", record.write_record(t)),
    )
    summary = hosting.closing(t.scene, full_view(t.state), sum(len(chapter.votes) for chapter in told), game.seed)
    return replace(summary, files=files)


def transcript_files(t: Table, kinds: tuple[str, ...]) -> list[Attachment]:
    sections = {}
    for kind in kinds:
        said: dict[int, transcript.Post | Message] = {}
        for row in t.store.outbox.sent_to(t.game.id, kind):
            if row.body and row.message_id:
                said[row.message_id] = loaded(row.body)
        for post in t.store.texts.posts(t.game.id, kind):
            name = t.people[post.user_id].name
            said[post.message_id] = transcript.Post(post.user_id, name, post.text, post.edited_text, post.deleted)
        sections[kind] = [(id_time(message_id), said[message_id]) for message_id in sorted(said)]
    return transcript.files(t.scene, sections, limits.FILE_BYTES)


def finished_report(database_url: str, name: str) -> str:
    """`name` is a game's number, with its server's id and a slash before it where several servers have that number."""
    server, _, number = name.strip().rpartition("/")
    if not number.isdecimal() or len(number) > 9:
        raise NoReportError(f"'{name}' is not a game's number, or SERVER_ID/NUMBER")

    def write(store: Store) -> str:
        games = [game for game in store.games.numbered(int(number)) if server in ("", str(game.guild_id))]
        if not games:
            raise NoReportError(f"there is no game {name}. It may have been purged.")
        if len(games) > 1:
            choices = ", ".join(f"{game.guild_id}/{number} ({game.guild_name})" for game in games[:10])
            raise NoReportError(f"several servers have a game {number}. Give one of: {choices}")
        t = Table(Turn(store, 0, Options()), games[0])
        if t.live or not t.game.sequence:
            raise NoReportError(f"game {name} was not played to an end. A host who does not play can use /host report.")
        return reporting.write_report(t)

    return read(database_url, write)
