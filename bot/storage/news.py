"""What a transaction has set in motion, for the workers to hear of once it is committed."""

from dataclasses import dataclass, field

from bot.storage.tables import GameRow


@dataclass(frozen=True, slots=True)
class DeliveryQueue:
    """One game's deliveries, the answers to one user's DMs, or posts that belong to no game."""

    key: str
    game_id: int | None = None
    guild_id: int | None = None

    @classmethod
    def of_game(cls, game: GameRow) -> "DeliveryQueue":
        return cls(f"game:{game.id}", game.id, game.guild_id)

    @classmethod
    def of_user(cls, user_id: int) -> "DeliveryQueue":
        return cls(f"user:{user_id}")

    @classmethod
    def of_channel(cls, channel_id: int) -> "DeliveryQueue":
        return cls(f"channel:{channel_id}")


@dataclass(slots=True)
class News:
    queues: set[DeliveryQueue] = field(default_factory=set)
    """The queues that were given work."""
    clock: bool = False
    """A timer or a queue may now be due at another time."""
