"""Published setups, and tables of them with known seats."""

from bot.service.settings import library
from engine import events as ev
from engine.commands import Start
from engine.facts import Phase
from engine.rules.deal import ties
from engine.setup.loading import parse_setup
from tests.support import games as g
from tests.support.roles import CASES, UNNAMED

PUBLISHED = {name: text for name, text in library.sources().items() if name not in UNNAMED} | {
    path.stem: path.read_text(encoding="utf-8") for path in sorted((CASES / "published").glob("*.toml"))
}


def load(name, changes=None):
    text = (library.sources() | PUBLISHED)[name]
    return parse_setup(text, changes=changes) if changes else library.load(text)


def table(name, cast, phase="day", number=1, changes=None, seed=0):
    """`cast` is role keys in seat order. `goon*2` is two of them."""
    words = (word.partition("*") for word in cast.split())
    roles = [role for role, _, count in words for _ in range(int(count or 1))]
    game = g.Game(load(name, changes), len(roles), seed)
    game.record(ev.Dealt(dict(enumerate(roles))))
    game.record(*ties(game.state), ev.PhaseBegan(Phase(phase, number)))
    return game


def started(name, changes=None, seed=0, players=None):
    setup = load(name, changes)
    game = g.Game(setup, players or setup.sizes[0], seed)
    game.do(Start())
    return game


def holders(game, role):
    return [seat for seat, key in sorted(game.state.roles.items()) if key == role]


def dead(game):
    return sorted(flip.seat for flip in game.state.flips)


def result(game):
    """The side that won, or the kind of any other ending, or None."""
    outcome = game.state.outcome
    return outcome and (outcome.side or outcome.kind)
