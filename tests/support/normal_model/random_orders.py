"""Random entries for a night or a day: mostly legal, and crowded onto a few players."""

from tests.support.normal_model import names
from tests.support.normal_model.day import NO_LYNCH
from tests.support.normal_model.orders import in_phase, may_name

TEXTS = ("Trust me", "hello", "Vote with me tomorrow")


class Sender:
    def __init__(self, rng, table):
        self.rng, self.table = rng, table
        self.living = table.living()
        self.hot = rng.sample(self.living, rng.randint(2, min(4, len(self.living))))
        self.tanglers = [player for player in self.living if player.counts_as(*names.STEP_TWO)]

    def anyone(self):
        return self.rng.choice(self.table.players)

    def target(self, ability):
        # Loops need blockers and movers who name each other.
        if ability.name in names.STEP_TWO and self.tanglers and self.rng.random() < 0.45:
            return self.rng.choice(self.tanglers)
        return self.rng.choice(self.hot if self.rng.random() < 0.7 else self.living)

    def targets(self, player, ability):
        count = 2 if ability.name in names.NAMES_TWO else 1
        if self.rng.random() < 0.05:
            return [self.anyone() for _ in range(count)]
        if ability.names_owner:
            return [player]
        for _ in range(6):
            named = tuple(self.target(ability) for _ in range(count))
            if may_name(player, ability, named):
                break
        return named

    def order(self, player, ability, *, no_action=False):
        entry = {"by": player.name, "target": None}
        if not no_action:
            entry.update(zip(("target", "second"), (each.name for each in self.targets(player, ability)), strict=False))
            if ability.name == "Messenger":
                entry["text"] = self.rng.choice(TEXTS)
        if len(player.orderable()) > 1 or self.rng.random() < 0.1:
            entry["ability"] = ability.name
        return entry

    def own_orders(self, player):
        entries = []
        for ability in player.orderable():
            ready = player.alive and in_phase(self.table, ability) and self.table.usable(ability)
            chance = (0.5 if ability.has("Compulsive") else 0.92) if ready else 0.2
            if self.rng.random() < chance:
                entries += [self.order(player, ability) for _ in range(1 + (self.rng.random() < 0.1))]
            if self.rng.random() < (0.04 if ready else 0.01):
                entries.append(self.order(player, ability, no_action=True))
        return entries

    def kill(self, members):
        rng = self.rng
        sender, carrier = (self.anyone() if rng.random() < 0.04 else rng.choice(members) for _ in range(2))
        target = None if rng.random() < 0.06 else self.targets(members[0], carrier.kill)[0].name
        return {"by": sender.name, "target": target, "carrier": carrier.name}

    def stray(self):
        """An order for an action that the sender probably lacks."""
        player = self.anyone()
        entry = {"by": player.name, "target": self.anyone().name}
        if player.orderable() or player.team:
            entry["ability"] = self.rng.choice(("Cop", "Doctor", "Vigilante", "Roleblocker"))
        return entry

    def orders(self):
        entries = [entry for player in self.table.players for entry in self.own_orders(player)]
        for team in dict.fromkeys(player.team for player in self.living if player.team):
            members = [player for player in self.living if player.team == team]
            count = self.rng.choices((0, 1, 2, 3), (97, 3, 0, 0) if self.table.is_day else (10, 70, 15, 5))[0]
            entries += [self.kill(members) for _ in range(count)]
        if self.rng.random() < 0.1:
            entries.append(self.stray())
        return entries

    def votes(self):
        rng = self.rng
        # Lynches that matter most: a mark's, a Jester's, or one that a trait bends.
        notable = [player.mark for player in self.living if player.mark and player.mark.alive]
        notable += [p for p in self.living if p.side == "Jester" or p.counts_as("Hated", "Loved", *names.CHOICES)]
        wagon = NO_LYNCH if rng.random() < 0.08 else rng.choice(notable + self.hot).name
        keenness = rng.uniform(0.45, 0.95)
        entries = []
        for player in self.table.players:
            for _ in range(rng.choice((0, 1, 1, 1, 1, 2)) if player.alive else rng.random() < 0.2):
                others = (self.hot[0].name, self.hot[0].name, self.anyone().name, NO_LYNCH, None)
                entries.append({"by": player.name, "vote": wagon if rng.random() < keenness else rng.choice(others)})
        return entries


def random_entries(rng, table):
    sender = Sender(rng, table)
    # Votes lean late, or the hammer would refuse most day actions.
    timed = [(rng.random(), entry) for entry in sender.orders()]
    if table.is_day:
        timed += [(rng.uniform(0.1, 1.4), entry) for entry in sender.votes()]
    return [entry for _, entry in sorted(timed, key=lambda pair: pair[0])]
