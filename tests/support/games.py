"""Games for engine tests: a log with its state, tables with known seats, and whole games played by stand-ins."""

from bot.render.reasons import reason_text
from bot.service.settings import library
from engine import commands as cmd
from engine import events as ev
from engine import history
from engine.facts import Phase, PregameChoice
from engine.game import play
from engine.notices import notices
from engine.rules.dice import Dice
from engine.setup.pregame import needs_prisoner, variants
from engine.simulation.stand_ins import pick_secret_moves, pick_vote
from engine.state import new_game
from engine.views import seat_view

# Seats at the table of `two_uc`.
UC, DUC, MEDIC, VIG, MAF1, MAF2, MAF3, CIV1, CIV2, CIV3, CIV4, CIV5 = range(12)
TWO_UC_ROLES = ("uc", "dumb-uc", "medic", "vigilante", *["mafia"] * 3, *["civilian"] * 5)
# Seats at the table of `corruption`. The holder of the absent role is a Townie.
TRACKER, DOCTOR, JAILER, COP, GOON1, GOON2, TOWN1, TOWN2, TOWN3 = range(9)
CORRUPTION_ROLES = ("tracker", "doctor", "jailkeeper", "rolecop", *["goon"] * 2, *["townie"] * 3)


def load(name, house_rules=(), changes=None):
    return library.load(library.source(name), tuple(house_rules), tuple((changes or {}).items()))


class Game:
    """Nothing in it is changed in place, so a shallow copy plays on by itself."""

    def __init__(self, setup, players, seed=0):
        self.start = self.before = self.state = new_game(setup, players, seed.to_bytes(32))
        self.decisions = []

    @property
    def log(self):
        return [event for decision in self.decisions for event in decision]

    @property
    def notices(self):
        """What the latest command told everyone."""
        return notices(self.before, self.decisions[-1], self.state)

    def do(self, *commands):
        """Play each command, and give the events of the last."""
        for command in commands:
            ruling = play(self.state, command)
            self.before, self.state = self.state, ruling.state
            self.decisions = [*self.decisions, ruling.events]
        return self.decisions[-1]

    def refusal(self, command):
        """Why the command would be refused, or None. The game is left as it is."""
        try:
            play(self.state, command)
        except cmd.RefusedError as error:
            return error.why
        return None

    def record(self, *events):
        """Add to the log without asking the rules."""
        self.decisions = [*self.decisions, list(events)]
        self.before, self.state = self.state, history.replay(self.start, self.log)

    def undo(self):
        self.record(history.undo(self.decisions))

    def end_phase(self, *commands):
        return self.do(*commands, cmd.EndPhase())

    def lynch(self, seat):
        day = self.state.phase if self.state.phase.kind == "day" else None
        for voter in sorted(self.state.alive - {seat}):
            if self.state.phase == day:
                self.do(cmd.Vote(voter, seat))
        return self.end_phase() if self.state.phase == day else self.decisions[-1]


def staged(setup, roles, choice, phase):
    game = Game(setup, len(roles))
    game.record(ev.Dealt(dict(enumerate(roles))), ev.Chosen(None, choice), ev.PhaseBegan(Phase(phase, 1)))
    return game


def two_uc(phase="day", *, option="both-names", stock=0, roles=TWO_UC_ROLES, house_rules=(), changes=None):
    game = staged(load("two-uc", house_rules, changes), roles, PregameChoice({"option": option}), phase)
    if stock:
        game.record(ev.StockChanged(roles.index("vigilante"), stock, "given by the test"))
    return game


def corruption(phase="day", fates="rolecop tracker doctor jailkeeper", *, prisoner=TOWN3, house_rules=(), changes=None):
    """`fates` names the absent role, then the corrupted, the partly corrupted and the normal one."""
    setup = load("corruption", house_rules, changes)
    picks = dict(zip(("absent", "corrupted", "partly", "normal"), fates.split(), strict=True))
    roles = [variants(setup, picks).get(role, role) for role in CORRUPTION_ROLES]
    return staged(setup, roles, PregameChoice(picks, prisoner if needs_prisoner(setup, picks) else None), phase)


def play_out(game, label, limit=200, send=None):
    """Let stand-ins play until the game ends, or for `limit` phases. `send` takes the place of `game.do`."""
    send = send or game.do
    dice = Dice(game.start.seed, label)
    for _ in range(limit):
        phase = game.state.phase
        if game.state.outcome:
            return
        for seat in dice.shuffled(sorted(game.state.alive)):
            if game.state.phase == phase and dice.below(8):
                view = seat_view(game.state, seat)
                for command in [pick_vote(view, dice)] if phase.kind == "day" else pick_secret_moves(view, dice):
                    send(command)
        if game.state.phase == phase:
            send(cmd.EndPhase())


def said(reason):
    return reason_text(reason).plain


def only(kind, items):
    return [item for item in items if isinstance(item, kind)]
