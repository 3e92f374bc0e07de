"""The tables that say which roles are dealt, and every line-up that they can give."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import Annotated

from pydantic import Field

from engine.files.fields import FileTable, Key

MAX_PLAYERS = 25

Counts = dict[Key, Annotated[int, Field(ge=1, le=MAX_PLAYERS)]]


@dataclass(frozen=True, slots=True)
class LineUp:
    """Roles that may be dealt besides the filler."""

    roles: list[str]
    chance: float


def spelt_out(counts: Counts) -> list[str]:
    return [role for role, count in counts.items() for _ in range(count)]


class Lot(FileTable):
    """One thing that a draw can come up with."""

    weight: int = Field(default=1, ge=1, le=1000)
    """Its chance is its share of all the weights in the draw."""
    gives: tuple[Counts, ...] = Field(default=(), max_length=10)
    """The roles that it adds if it comes up once, twice, and so on. The last entry also stands for any more."""
    otherwise: Counts = Field(default={})
    """The roles that it adds if it never comes up."""

    def roles(self, times: int) -> list[str]:
        rows = (self.otherwise, *(self.gives or ({},)))
        return spelt_out(rows[min(times, len(rows) - 1)])


class Draw(FileTable):
    """A secret draw among weighted lots, which owes nothing to any other draw."""

    times: int = Field(default=1, ge=1, le=10)
    """How often it is made. A lot can come up again."""
    lots: dict[Key, Lot] = Field(min_length=2, max_length=12)

    @property
    def total_weight(self) -> int:
        return sum(lot.weight for lot in self.lots.values())

    def roles(self, drawn: Iterable[str]) -> list[str]:
        counts = Counter(drawn)
        return [role for key, lot in self.lots.items() for role in lot.roles(counts[key])]

    def line_ups(self) -> Iterator[LineUp]:
        total = self.total_weight**self.times
        for drawn in combinations_with_replacement(self.lots, self.times):
            orders = factorial(self.times) // prod(map(factorial, Counter(drawn).values()))
            yield LineUp(self.roles(drawn), orders * prod(self.lots[key].weight for key in drawn) / total)


class Deal(FileTable):
    """The roles for some numbers of players."""

    players: tuple[Annotated[int, Field(ge=3, le=MAX_PLAYERS)], ...] = Field(min_length=1)
    """Every number of players that gets this deal."""
    roles: Counts
    """How many of each role are always dealt."""
    one_of: tuple[Counts, ...] = Field(default=(), max_length=100)
    """A semi-open table. One row is drawn in secret, each as likely as the next, and added to `roles`."""
    draws: tuple[Draw, ...] = Field(default=(), max_length=10)
    """Weighted draws. What each gives is added too."""
    fill: Key
    """The role of every seat that is left."""

    @property
    def named_roles(self) -> list[str]:
        lots = (lot for draw in self.draws for lot in draw.lots.values())
        tables = (self.roles, *self.one_of, *(row for lot in lots for row in (lot.otherwise, *lot.gives)))
        return [*(role for table in tables for role in table), self.fill]

    @property
    def ways(self) -> int:
        """How many `line_ups` there are, without listing them."""
        return len(self.table) * prod(comb(len(draw.lots) + draw.times - 1, draw.times) for draw in self.draws)

    @cached_property
    def table(self) -> list[list[str]]:
        """For each row of `one_of`, the roles that are dealt before any of the `draws`."""
        return [spelt_out(self.roles) + spelt_out(row) for row in self.one_of or ({},)]

    @cached_property
    def line_ups(self) -> list[LineUp]:
        rows = [LineUp(row, 1 / len(self.table)) for row in self.table]
        return [
            LineUp([role for part in parts for role in part.roles], prod(part.chance for part in parts))
            for parts in product(rows, *(draw.line_ups() for draw in self.draws))
        ]

    @property
    def rows(self) -> list[list[str]]:
        """The roles of each line-up."""
        return [line_up.roles for line_up in self.line_ups]

    def filled(self, roles: list[str], players: int) -> list[str]:
        return roles + [self.fill] * (players - len(roles))
