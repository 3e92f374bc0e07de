"""What a role can do at night, and the modifiers that limit it."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from engine.files.plain_text import one_line

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,31}$")]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50), AfterValidator(one_line)]


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class Power(Table):
    """What every ability shares."""

    takes_two: ClassVar[bool] = False

    verb: Label
    """The word on the menu and the card, such as "protect"."""
    self_target: bool = False
    """Its owner may name themselves."""
    weak: bool = False
    """Its owner dies on visiting a player of another side."""
    shots: int | None = Field(default=None, ge=1, le=99)
    """X-shot: on how many nights it can be used. A shot is spent even if it is blocked."""
    nights: Literal["every", "odd", "even"] = "every"
    """The nights on which it can be used. Night 0 is even."""
    first_night: int = Field(default=0, ge=0, le=99)
    """It cannot be used before this night."""
    non_consecutive: bool = False
    """It cannot be used on two nights in a row."""
    repeat_target: bool = True
    """If false, it cannot be aimed at the same player on two nights in a row."""
    compulsive: bool = False
    """If its owner names nobody, a target is drawn at random."""

    @property
    def starting_stock(self) -> int | None:
        """None if there is no limit."""
        return self.shots


class Guard(Power):
    """Shields a player. A block also holds them, so that their own action does not happen."""

    kind: Literal["block", "protect"]
    stops: tuple[Literal["kill", "protect", "investigate", "weak-death"], ...] = ()
    """What fails when aimed at the target. A doctor and a jailkeeper stop "kill"."""
    dies_instead: bool = False
    """Bodyguard: one kill aimed at the target strikes the owner."""
    on_prisoner: bool = False
    """Lands on the player named in the pre-game, whoever is targeted."""


class Investigate(Power):
    """Gives its owner a private result at dawn."""

    kind: Literal["investigate"]
    reads: Literal["side", "apparent-side", "role", "card", "vanilla-town", "visit", "any-visit", "visitors"]
    """A cop reads "apparent-side", a role cop "role", a neapolitan "vanilla-town", a tracker "visit", and a watcher
    "visitors"."""
    sanity: Literal["sane", "insane", "naive", "paranoid"] = "sane"
    """For a cop: right, reversed, always innocent, or always guilty."""
    verdicts: dict[Key, Label] = {}
    """A cop's word for each side. Without it, sides that win by parity are "Guilty" and the rest "Innocent"."""
    when_held: Label = "No Result"
    """The result when the owner is blocked."""
    when_spoiled: Label = "No Result"
    """The result when the target is shielded from investigations."""
    collides: Literal["never", "unless-held", "always"] = "never"
    """Whether it spoils, and is spoiled by, another colliding investigation of the same player."""
    false_result: Literal["victim", "vanilla"] | None = None
    """What the owner hears in place of the truth."""
    feeds: Key | None = None
    """The group that gets the true result."""


class Kill(Power):
    """A kill of the player's own. Without `shots`, `stock` or `earned_by` it has no limit."""

    kind: Literal["kill"]
    stock: int | None = Field(default=None, ge=0)
    """Kills held at the start. Unlike `shots`, one is kept when its owner is blocked."""
    earned_by: tuple[Literal["lynch", "team-kill", "kill"], ...] = ()
    """Deaths that add to the stock when they flip as a special."""
    fires_when_killed: bool = False
    """Where the night has fixed steps: it is fired even if an earlier step killed its owner."""

    @property
    def is_stocked(self) -> bool:
        return self.stock is not None or bool(self.earned_by)

    @property
    def starting_stock(self) -> int | None:
        return (self.stock or 0) if self.is_stocked else self.shots


class Divert(Power):
    """Names two players. A bus swaps what is aimed at them. A redirect turns the first one's action on the second."""

    takes_two: ClassVar[bool] = True

    kind: Literal["bus", "redirect"]


class Greet(Power):
    """Friendly neighbour: the target is told the owner's name and side."""

    kind: Literal["greet"]


Action = Annotated[Guard | Investigate | Kill | Divert | Greet, Field(discriminator="kind")]
