"""Finds and erases one user's data."""

from collections.abc import Sequence

from sqlalchemy import Text, cast, delete, exists, or_, select, update

from bot.storage.queries.base import Queries
from bot.storage.tables import (
    ClosedSetupRow,
    CommandRow,
    GameRow,
    NoteRow,
    OutboxRow,
    PersonRow,
    PingRow,
    PlayerResultRow,
    PostRow,
    PromptRow,
    UserRow,
)


class Personal(Queries):
    def posts(self, game_id: int, user_id: int) -> Sequence[PostRow]:
        query = select(PostRow).where(PostRow.game_id == game_id, PostRow.user_id == user_id)
        return self._session.scalars(query.order_by(PostRow.message_id)).all()

    def notes(self, game_id: int, user_id: int) -> Sequence[NoteRow]:
        query = select(NoteRow).where(NoteRow.game_id == game_id, NoteRow.user_id == user_id)
        return self._session.scalars(query.order_by(NoteRow.id)).all()

    def commands(self, game_id: int, user_id: int) -> Sequence[CommandRow]:
        query = select(CommandRow).where(CommandRow.game_id == game_id, CommandRow.user_id == user_id)
        return self._session.scalars(query.order_by(CommandRow.id)).all()

    def erase_from(self, game_id: int, user_id: int) -> None:
        run = self._session.execute
        # Answers to the other players' DMs belong to no game, and may name them. Once sent, they are of no more use.
        others = select(PersonRow.user_id).where(PersonRow.game_id == game_id)
        answers = delete(OutboxRow).where(OutboxRow.game_id.is_(None), OutboxRow.user_id.in_(others))
        run(answers.where(OutboxRow.status != "pending"))
        for table in (PostRow, NoteRow, OutboxRow, PersonRow):
            run(delete(table).where(table.game_id == game_id, table.user_id == user_id))
        # A Discord id leads back to its sender.
        own = update(CommandRow).where(CommandRow.game_id == game_id, CommandRow.user_id == user_id)
        run(own.values(user_id=None, input_id=None))

    def messages(self, game_id: int) -> Sequence[OutboxRow]:
        return self._session.scalars(select(OutboxRow).where(OutboxRow.game_id == game_id)).all()

    def erase_outside_games(self, user_id: int) -> None:
        run = self._session.execute
        # A question that was put to someone else holds this user's id if it is about them.
        is_about_them = cast(PromptRow.intents, Text).contains(str(user_id))
        run(delete(PromptRow).where(or_(PromptRow.user_id == user_id, is_about_them)))
        run(delete(ClosedSetupRow).where(ClosedSetupRow.user_id == user_id))
        run(delete(PingRow).where(PingRow.user_id == user_id))
        run(delete(PlayerResultRow).where(PlayerResultRow.user_id == user_id))
        run(delete(OutboxRow).where(OutboxRow.game_id.is_(None), OutboxRow.user_id == user_id))
        # A leaderboard that was posted for a server.
        names_them = cast(OutboxRow.body, Text).contains(str(user_id))
        run(delete(OutboxRow).where(OutboxRow.game_id.is_(None), OutboxRow.address.is_not(None), names_them))
        run(delete(UserRow).where(UserRow.user_id == user_id, ~exists().where(PersonRow.user_id == user_id)))

    def purge(self, game: GameRow) -> None:
        self._session.flush()
        self._session.execute(delete(GameRow).where(GameRow.id == game.id))
