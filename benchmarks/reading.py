"""The slowest reading of a vote, over rosters and messages that are made to be slow."""

import gc
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.figures import Figure
from engine.reading.naming.names import match_name
from engine.reading.orders import read_order
from engine.reading.roster import Roster
from engine.reading.voting.votes import match_vote, read_vote

SEATS, NAMES_A_SEAT, LONGEST_NAME, LONGEST_MESSAGE = 25, 11, 32, 4000
LATIN = "abcdefghijklmnopqrstuvwxyz"
RETIMED = 10


def _block(first: int, count: int) -> str:
    return "".join(map(chr, range(first, first + count)))


def _letters(alphabet: str, rng: random.Random, count: int = LONGEST_NAME) -> str:
    return "".join(rng.choices(alphabet, k=count))


def _words(alphabet: str, length: int, rng: random.Random) -> str:
    return " ".join(_letters(alphabet, rng, length) for _ in range(LONGEST_NAME))


NAMES: dict[str, Callable[[random.Random], str]] = {
    "short names": lambda rng: _letters(LATIN, rng, 4),
    "names of every length": lambda rng: _letters("vote", rng, rng.randint(1, LONGEST_NAME)),
    "two-word names": lambda rng: _words(LATIN, 5, rng)[:11].title(),
    "near-identical names": lambda rng: "bartholomewfeatherstonehaugh" + _letters(LATIN, rng, 4),
    "one-letter words": partial(_words, "ab", 1),
    "three-letter words": partial(_words, "abc", 3),
    "letters between digits": lambda rng: "".join(rng.choice("ab") + rng.choice("12") for _ in range(16)),
    "Cyrillic words": partial(_words, "абв", 2),
    "accented letters": partial(_letters, _block(0x1EA0, 90)),
    "stacked marks": lambda rng: "a" + _letters(_block(0x300, 112) + _block(0xF71, 4), rng),
    "Chinese": partial(_letters, _block(0x4E00, 20_000)),
    "Korean": partial(_letters, _block(0xAC00, 11_172)),
    "shorter Korean": lambda rng: _letters(_block(0xAC00, 11_172), rng, 16),
    "voiced kana": partial(_letters, "がぎぐげござじずぜぞ"),
    "symbols": lambda rng: "a" + _letters(_block(0x2190, 2600) + _block(0x1F300, 1700), rng),
    "characters that triple": partial(_letters, "㎒㎓℀℁⑴ﬃ½"),
    "squared katakana": lambda rng: _letters(_block(0x3300, 88), rng, 11),
    "characters that become phrases": partial(_letters, "ﷺﷻ"),
}
LINES = ("vote {}\n", "vote: {}\n", "**vote the {}** ", "unvote {}\n", "vote for =: {}\n")
WALLS = ("vote ", "a vote ", "his vote:", "**a vote", "vote ~~a~~", "~~a~~", "'vote", "*", "\n", "é vote", "vote ﷺ\n")


def rosters() -> Iterator[tuple[str, Roster]]:
    for kind, make in NAMES.items():
        rng = random.Random(kind)
        names = tuple(tuple(make(rng)[:LONGEST_NAME].strip() for _ in range(NAMES_A_SEAT)) for _ in range(SEATS))
        yield kind, Roster(names, frozenset(range(SEATS)))


def targets(roster: Roster) -> dict[str, str]:
    near = [names[0][:-1] + "q" for names in roster.names]
    return {
        "a near miss": near[0],
        "a part": near[0][:7],
        "a list": " or ".join(name[:12] for name in near)[:95],
        "a remark": " so ".join(name[:6] for name in near)[:95],
        "many words": " ".join("".join(near).replace(" ", ""))[:95],
        "expanding text": "ﷺ" * 95,
    }


def _filled(start: str, filler: str) -> str:
    return (start + filler * LONGEST_MESSAGE)[:LONGEST_MESSAGE]


def readings(roster: Roster) -> Iterator[tuple[str, Callable[[], object]]]:
    for wall in WALLS:
        yield f"a wall of {wall!r}", partial(read_vote, _filled("vote ", wall), roster)
    for kind, target in targets(roster).items():
        for read in (match_name, match_vote, read_order):
            yield kind, partial(read, target, roster)
        for line in LINES:
            # No two lines are the same, or a cache would answer.
            lines = "".join(line.format(target + letter) for letter in LATIN[:20])
            yield f"{kind} in {line!r}", partial(read_vote, _filled(lines, "\n"), roster)
            talk = "a vote" + " vote" * 79
            yield f"{kind} in {line!r}, then talk", partial(read_vote, _filled(lines + talk, "**"), roster)


def cold_milliseconds(read: Callable[[], object]) -> float:
    """CPU time, with every cache of the reader emptied first."""
    for name, module in list(sys.modules.items()):
        if name.startswith("engine.reading."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    began = time.thread_time()
    read()
    return (time.thread_time() - began) * 1000


async def slowest_vote() -> list[Figure]:
    cases = {f"{names}, {text}": read for names, roster in rosters() for text, read in readings(roster)}
    gc.collect()
    first = {case: cold_milliseconds(read) for case, read in cases.items()}
    # The slowest of so many is mostly noise, so each of the slowest gets the median of five more tries.
    slowest = sorted(first, key=first.__getitem__)[-RETIMED:]
    worst, case = max((sorted(cold_milliseconds(cases[case]) for _ in range(5))[2], case) for case in slowest)
    what = f"Reading a vote, slowest of {len(cases):,} hostile cases"
    return [Figure("reading", what, worst, "at most", 50, "ms", case)]
