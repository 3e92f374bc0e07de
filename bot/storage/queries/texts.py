"""Queries on what people wrote."""

from collections.abc import Sequence

from sqlalchemy import bindparam, func, or_, select

from bot.storage.queries.base import Queries
from bot.storage.tables import NoteRow, PostRow

_NOTES = select(NoteRow).filter_by(game_id=bindparam("game"), kind=bindparam("kind")).order_by(NoteRow.id)


class Texts(Queries):
    def post(self, message_id: int) -> PostRow | None:
        return self._session.get(PostRow, message_id)

    def posts(self, game_id: int, channel: str) -> Sequence[PostRow]:
        query = select(PostRow).where(PostRow.game_id == game_id, PostRow.channel == channel)
        return self._session.scalars(query.order_by(PostRow.message_id)).all()

    def latest_posts(self, game_id: int, channel: str, limit: int) -> Sequence[PostRow]:
        query = select(PostRow).where(PostRow.game_id == game_id, PostRow.channel == channel, ~PostRow.deleted)
        return self._session.scalars(query.order_by(PostRow.message_id.desc()).limit(limit)).all()

    def town_posts_by(self, game_id: int, seat: int) -> Sequence[PostRow]:
        query = select(PostRow).where(PostRow.game_id == game_id, PostRow.channel == "town", PostRow.seat == seat)
        return self._session.scalars(query.where(~PostRow.withheld).order_by(PostRow.message_id)).all()

    def town_post_counts(self, game_id: int) -> list[tuple[int | None, str, int, int]]:
        """For each seat and phase: how many posts, and the id of the last."""
        query = select(PostRow.seat, PostRow.phase, func.count(), func.max(PostRow.message_id))
        query = query.where(PostRow.game_id == game_id, PostRow.channel == "town").group_by(PostRow.seat, PostRow.phase)
        return [(seat, phase, count, last) for seat, phase, count, last in self._session.execute(query)]

    def town_posts_in(self, game_id: int, day: str) -> dict[int, int]:
        """How many each user made on a day, over all its rounds. `day` is the key of its phase."""
        on_that_day = or_(PostRow.phase == day, PostRow.phase.startswith(f"{day}."))
        query = select(PostRow.user_id, func.count()).where(PostRow.game_id == game_id, PostRow.channel == "town")
        rows = self._session.execute(query.where(on_that_day).group_by(PostRow.user_id))
        return dict(rows.all())

    def note(self, game_id: int, kind: str, key: str) -> NoteRow | None:
        where = (NoteRow.game_id == game_id, NoteRow.kind == kind, NoteRow.key == key)
        return self._session.scalar(select(NoteRow).where(*where))

    def notes(self, game_id: int, kind: str) -> Sequence[NoteRow]:
        return self._session.scalars(_NOTES, {"game": game_id, "kind": kind}).all()
