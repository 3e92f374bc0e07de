"""The schema. Times are UTC epoch milliseconds, because SQLite drops time zones."""

from typing import Annotated, Any, ClassVar

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, Integer, MetaData, Text, UniqueConstraint, false, true
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedAsDataclass, mapped_column

Serial = Annotated[int, mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)]
GameId = Annotated[int, mapped_column(ForeignKey("games.id", ondelete="CASCADE"))]


class Row(MappedAsDataclass, DeclarativeBase, kw_only=True, repr=False, eq=False):
    """JSON columns are replaced whole, never changed in place."""

    # Batch migrations on SQLite drop constraints that have no name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        int: BigInteger,
        str: Text,
        dict[str, Any]: JSON(none_as_null=True),
        dict[str, str]: JSON,
        list[str]: JSON,
        list[int]: JSON,
        list[dict[str, Any]]: JSON,
    }


class MetaRow(Row):
    __tablename__ = "meta"
    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class ShardRow(Row):
    """One of Discord's shards. There are as many rows as shards."""

    __tablename__ = "shards"
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    heard_at: Mapped[int]
    """When Discord was last heard from through it. An outage is counted from here."""
    listener: Mapped[int | None] = mapped_column(default=None)
    """The token of the process that is on its gateway."""
    trusted_until: Mapped[int] = mapped_column(default=0)
    """With no new heartbeat by then, that process is taken to be frozen."""


class ServerRow(Row):
    __tablename__ = "servers"
    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    host_role_id: Mapped[int | None] = mapped_column(default=None)
    player_role_id: Mapped[int | None] = mapped_column(default=None)
    """If set, only this role sees and joins games."""
    defaults: Mapped[dict[str, str]] = mapped_column(default_factory=dict)
    games_created: Mapped[int] = mapped_column(default=0)
    news_channel_id: Mapped[int | None] = mapped_column(default=None)
    """Where sign-ups and open seats are announced."""
    news_role_id: Mapped[int | None] = mapped_column(default=None)
    play_restricted: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Only those who may create games may use `/play`."""
    last_posts: Mapped[dict[str, Any] | None] = mapped_column(default=None)
    """When each kind of post that must stay rare was last made: the greeting, a ping, the leaderboard."""


class PingRow(Row):
    """A member who has asked to be pinged when a table opens."""

    __tablename__ = "pings"
    guild_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)


class SetupRow(Row):
    """A setup that a server has added. A game made from it holds a copy, and no reference."""

    __tablename__ = "setups"
    guild_id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    source: Mapped[str]


class ClosedSetupRow(Row):
    """A setup that only its author can see. Its name is theirs alone too, so that no clash can give it away."""

    __tablename__ = "closed_setups"

    user_id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    source: Mapped[str]


class UserRow(Row):
    __tablename__ = "users"
    user_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    dm_channel_id: Mapped[int]


class GameRow(Row, kw_only=True):
    __tablename__ = "games"
    __table_args__ = (UniqueConstraint("guild_id", "number"),)
    id: Mapped[Serial] = mapped_column(init=False)
    key: Mapped[str] = mapped_column(unique=True)
    """Random and public: it names the game in buttons."""
    guild_id: Mapped[int]
    guild_name: Mapped[str]
    number: Mapped[int]
    status: Mapped[str] = mapped_column(default="signup", index=True)
    """signup, running, ended, or closed once its channels are to go."""
    setup_source: Mapped[str]
    settings: Mapped[dict[str, str]]
    practice: Mapped[bool] = mapped_column(default=False)
    practice_card: Mapped[str | None] = mapped_column(default=None)
    practice_size: Mapped[int | None] = mapped_column(default=None)
    table_number: Mapped[int | None] = mapped_column(default=None)
    """For a game at a table, the number of that table's first game."""
    lobby_id: Mapped[int | None] = mapped_column(default=None)
    """The channel in which `/play` opened its table, if the bot can post there."""
    closed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its players are not told the roles. This has nothing to do with the `status` of that name."""
    by_dm: Mapped[bool] = mapped_column(default=False)
    """No channel may hold a secret."""
    seed: Mapped[str]
    rules_version: Mapped[int]
    sequence: Mapped[int] = mapped_column(default=0)
    snapshot: Mapped[dict[str, Any] | None] = mapped_column(default=None)
    created_at: Mapped[int]
    roll_call_at: Mapped[int | None] = mapped_column(default=None)
    openings: Mapped[int] = mapped_column(default=0)
    """How many times a phase has been opened. An undo opens one again."""
    opened_at: Mapped[int] = mapped_column(default=0)
    deadline_at: Mapped[int | None] = mapped_column(default=None)
    paused_at: Mapped[int | None] = mapped_column(default=None)
    hushed_at: Mapped[int | None] = mapped_column(default=None)
    """Since when nobody could talk in town. That time is not held against quiet players."""
    counts_pinned: Mapped[int] = mapped_column(default=0)
    ended_at: Mapped[int | None] = mapped_column(default=None)
    behind_since: Mapped[int | None] = mapped_column(default=None, index=True)
    """Set by an outage, until what players did during it has been read."""
    gaps: Mapped[int] = mapped_column(default=0, server_default="0")
    """How often `behind_since` has been set. A catch-up that began before the latest time may be incomplete."""
    repaid_until: Mapped[int] = mapped_column(default=0, server_default="0")
    """Time lost before this has been added to its timers."""
    outage: Mapped[int] = mapped_column(default=0)
    """Milliseconds added to the deadline that players have not been told of."""
    away_since: Mapped[int | None] = mapped_column(default=None)
    """Set while its server is unavailable, or has removed the bot."""
    waiting_since: Mapped[int | None] = mapped_column(default=None)
    """Set while the clock waits for a phase's messages, or for a town that cannot be written to."""
    player_role_id: Mapped[int | None] = mapped_column(default=None)
    """A copy of `ServerRow.player_role_id`."""
    audit: Mapped[bool] = mapped_column(default=False)
    """Compare the channels with Discord itself, and not with what was last applied."""
    access_failures: Mapped[int] = mapped_column(default=0)
    access_retry_at: Mapped[int] = mapped_column(default=0)
    warned_of: Mapped[str | None] = mapped_column(default=None)
    """The refusal by Discord that its hosts were last told of."""


class ChannelRow(Row):
    __tablename__ = "channels"
    game_id: Mapped[GameId] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(unique=True)
    applied: Mapped[dict[str, Any] | None]
    """The access that it is known to have."""
    failures: Mapped[int] = mapped_column(default=0, server_default="0")
    retry_at: Mapped[int] = mapped_column(default=0, server_default="0")


class PersonRow(Row):
    """A user's part in one game."""

    __tablename__ = "people"
    game_id: Mapped[GameId] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    name: Mapped[str]
    is_host: Mapped[bool] = mapped_column(default=False)
    is_creator: Mapped[bool] = mapped_column(default=False, server_default=false())
    queued: Mapped[int | None] = mapped_column(default=None)
    """The id of their Join. It orders the sign-up, and the waiting list after the start."""
    present_at: Mapped[int] = mapped_column(default=0)
    played: Mapped[bool] = mapped_column(default=False)
    spoiled: Mapped[bool] = mapped_column(default=False)
    graveyard: Mapped[str | None] = mapped_column(default=None)
    """`asked` while they wait to be let into the graveyard, and then `in`."""
    departed: Mapped[bool] = mapped_column(default=False)
    dm_closed: Mapped[bool] = mapped_column(default=False)
    erase: Mapped[bool] = mapped_column(default=False)


class SeatRow(Row):
    __tablename__ = "seats"
    game_id: Mapped[GameId] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int | None]
    name: Mapped[str]
    aliases: Mapped[list[str]] = mapped_column(default_factory=list)
    quiet_since: Mapped[int] = mapped_column(default=0)
    prods: Mapped[int] = mapped_column(default=0)
    """Prods since the player was last heard."""
    away_until: Mapped[int] = mapped_column(default=0)
    vacancy: Mapped[str | None] = mapped_column(default=None)
    """Why the seat is up for replacement: left (given up), gone (from the server), or quiet."""
    offered_to: Mapped[list[int]] = mapped_column(default_factory=list)
    heard_in: Mapped[int] = mapped_column(default=0, server_default="0")
    """At a table, the game's `openings` at the player's latest input."""


class EventRow(Row):
    __tablename__ = "events"
    # This key is what keeps two writers apart.
    game_id: Mapped[GameId] = mapped_column(primary_key=True)
    sequence: Mapped[int] = mapped_column(primary_key=True)
    decision: Mapped[int]
    """The sequence of the first event that the same command caused."""
    format: Mapped[int]
    kind: Mapped[str]
    data: Mapped[dict[str, Any]]
    at: Mapped[int]


class CommandRow(Row):
    """An accepted command."""

    __tablename__ = "commands"
    __table_args__ = (Index(None, "game_id", "slot", "input_id"),)
    id: Mapped[Serial] = mapped_column(init=False)
    game_id: Mapped[GameId]
    after: Mapped[int]
    """The sequence of the last event before it."""
    input_id: Mapped[int | None]
    user_id: Mapped[int | None]
    slot: Mapped[str | None]
    """Commands in one slot replace each other, such as one seat's votes."""
    kind: Mapped[str]
    data: Mapped[dict[str, Any]]
    rules_version: Mapped[int]


class HandledRow(Row):
    """Discord may send an event twice, and catching up reads messages again."""

    __tablename__ = "handled"
    input_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)


class TimerRow(Row):
    __tablename__ = "timers"
    game_id: Mapped[GameId] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    due_at: Mapped[int] = mapped_column(index=True)


class DeliveryQueueRow(Row):
    """A queue with work in it: one game's deliveries, or answers to one user. One worker holds it at a time."""

    __tablename__ = "lanes"
    key: Mapped[str] = mapped_column(primary_key=True)
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"))
    due_at: Mapped[int] = mapped_column(index=True)
    holder: Mapped[int | None] = mapped_column(default=None)
    """A process's token. The queue is free once that process is gone, or its lease is over."""
    leased_until: Mapped[int] = mapped_column(default=0)
    realign: Mapped[bool] = mapped_column(default=True, server_default=true())
    """The game's channels may be out of step with the game, and need checking."""


class OutboxRow(Row, kw_only=True):
    __tablename__ = "outbox"
    __table_args__ = (Index(None, "lane", "status"), Index(None, "lane", "tag"))
    id: Mapped[Serial] = mapped_column(init=False)
    lane: Mapped[str]
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), index=True)
    channel: Mapped[str | None] = mapped_column(default=None)
    """The kind of game channel that it goes to, if it is no DM."""
    user_id: Mapped[int | None] = mapped_column(default=None)
    address: Mapped[int | None] = mapped_column(default=None)
    """A channel of the server's own, for an announcement."""
    verb: Mapped[str] = mapped_column(default="send")
    """send, pin, unpin or delete."""
    body: Mapped[dict[str, Any] | None] = mapped_column(default=None)
    tag: Mapped[str | None] = mapped_column(default=None)
    """Sending under a tag that was already sent edits that message."""
    chatter: Mapped[bool] = mapped_column(default=False, server_default=false())
    """A receipt, refusal or relayed line. It may be joined with other chatter, and other messages may overtake it."""
    nonce: Mapped[str]
    sequence: Mapped[int | None] = mapped_column(default=None)
    """The last event of the decision that it tells of."""
    status: Mapped[str] = mapped_column(default="pending")
    """pending, sent, failed or cancelled."""
    queued_at: Mapped[int]
    tried_at: Mapped[int | None] = mapped_column(default=None)
    failures: Mapped[int] = mapped_column(default=0)
    retry_at: Mapped[int] = mapped_column(default=0)
    message_id: Mapped[int | None] = mapped_column(default=None, index=True)


class PostRow(Row):
    """What someone wrote in a game's channel, or in chat relayed by DM."""

    __tablename__ = "posts"
    __table_args__ = (Index(None, "game_id", "channel", "seat"),)
    message_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    game_id: Mapped[GameId]
    channel: Mapped[str]
    user_id: Mapped[int]
    seat: Mapped[int | None]
    phase: Mapped[str]
    text: Mapped[str]
    edited_text: Mapped[str | None] = mapped_column(default=None)
    deleted: Mapped[bool] = mapped_column(default=False)
    withheld: Mapped[bool] = mapped_column(default=False, server_default=false())
    """`/iso` leaves it out."""

    @property
    def latest_text(self) -> str:
        return self.text if self.edited_text is None else self.edited_text


class NoteRow(Row):
    """A last gasp, props, a question, a petition, an invitation, a host's intervention, and the like."""

    __tablename__ = "notes"
    __table_args__ = (Index(None, "game_id", "kind"),)
    id: Mapped[Serial] = mapped_column(init=False)
    key: Mapped[str] = mapped_column(unique=True)
    game_id: Mapped[GameId]
    kind: Mapped[str]
    user_id: Mapped[int | None] = mapped_column(index=True)
    seat: Mapped[int | None]
    phase: Mapped[str]
    text: Mapped[str]
    data: Mapped[dict[str, Any]]
    open: Mapped[bool]
    at: Mapped[int]


class PromptRow(Row):
    """A question with buttons, and what each button will do."""

    __tablename__ = "prompts"
    key: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(index=True)
    intents: Mapped[list[dict[str, Any]]]
    asked_at: Mapped[int] = mapped_column(index=True)


class ResultRow(Row):
    """A finished game. It has no link to `games`, so that it outlives the purge."""

    __tablename__ = "results"
    game_key: Mapped[str] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    setup: Mapped[str]
    setup_title: Mapped[str]
    players: Mapped[int]
    days: Mapped[int]
    winner: Mapped[str | None]
    """A side's name, or None for a draw."""
    ended_at: Mapped[int]
    table_number: Mapped[int | None] = mapped_column(default=None)


class PlayerResultRow(Row):
    __tablename__ = "player_results"
    game_key: Mapped[str] = mapped_column(ForeignKey("results.game_key", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    side: Mapped[str]
    role: Mapped[str]
    won: Mapped[bool]
    survived: Mapped[bool]
    awards: Mapped[list[str]] = mapped_column(default_factory=list, server_default="[]")
