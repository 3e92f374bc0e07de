"""One day (N12)."""

from tests.support.normal_model import names
from tests.support.normal_model.aftermath import chosen_by, die, join, make_changes, winning_camp
from tests.support.normal_model.effects import costs_its_owner, take_effect
from tests.support.normal_model.investigations import investigate
from tests.support.normal_model.kills import Kill, victim_of
from tests.support.normal_model.orders import actions_now, default_act, may_pass, own_act
from tests.support.normal_model.settling import blocks_itself
from tests.support.normal_model.table import spend

NO_LYNCH = "no lynch"


class Day:
    def __init__(self, table):
        self.table = table
        self.votes = {}
        self.acted = set()
        self.over = False

    def accept(self, entry):
        player = self.table.named[entry["by"]]
        if self.over or not player.alive:
            return False
        if "vote" in entry:
            return self.accept_vote(player, entry["vote"])
        if "carrier" in entry:
            return False
        if entry["target"] is None:
            # Open: once they have acted, nothing compels them.
            return may_pass(self.table, player) or (player.alive and player in self.acted)
        act = own_act(self.table, entry)
        if act and act.name in names.CHOICES:
            player.choices[act.name] = act.named[0]
            return True
        if act is None or player in self.acted:
            return False
        self.perform(act)
        return True

    def accept_vote(self, player, name):
        if name is None:
            self.votes.pop(player, None)
        elif name == NO_LYNCH:
            self.votes[player] = NO_LYNCH
        elif self.table.named[name].alive:
            self.votes[player] = self.table.named[name]
        else:
            return False
        self.count()
        return True

    def perform(self, act):
        table = self.table
        self.acted.add(act.by)
        spend(act.ability)
        act.lands = act.named
        act.fate = "blocked" if blocks_itself(table, act, act.lands) else "works"
        # Open: by day a result is heard on receipt, even by a player whom that very action kills.
        take_effect(table, act)
        investigate(table, act)
        if act.fate != "works":
            return
        dying = [act.by] if costs_its_owner(act) else []
        if act.name == "Neighborizer":
            join(table, act.target, act.by, "You joined a Neighborhood")
        elif act.name == "Desperado" and not act.target.hostile:
            dying.append(act.by)
        elif act.name in names.KILLS and victim_of(table, Kill(act.by, act.target, act.name), []):
            dying.append(act.target)
        if dying:
            self.bury(dying)

    def bury(self, players):
        die(self.table, players)
        self.votes = {by: on for by, on in self.votes.items() if by.alive and (on == NO_LYNCH or on.alive)}
        self.table.winner = winning_camp(self.table)
        self.over = self.table.winner is not None
        if not self.over:
            self.count()

    def count(self):
        table = self.table
        living = table.living()
        for candidate in (*living, NO_LYNCH):
            voters = [by for by, on in self.votes.items() if on == candidate]
            needed = len(living) // 2 + 1
            if candidate != NO_LYNCH:
                needed += bool(table.traits(candidate, "Loved")) - bool(table.traits(candidate, "Hated"))
            if voters and sum(2 if table.traits(by, "Doublevoter") else 1 for by in voters) >= needed:
                self.end(None if candidate == NO_LYNCH else candidate)
                return

    def end(self, lynched):
        table = self.table
        self.over = True
        for voter, on in self.votes.items():
            # Open: a limited Doublevoter takes effect if their vote stands at the close, needed or not.
            for trait in table.traits(voter, "Doublevoter"):
                spend(trait)
            if on is lynched and voter.mark is lynched:
                voter.has_won = True
        if lynched:
            lynched.has_won |= lynched.side == "Jester"
            die(table, [lynched, *chosen_by(table, lynched, "Vengeful")])
        make_changes(table)
        table.winner = winning_camp(table)

    def reach_deadline(self):
        # Open: a Compulsive day action takes its default at the deadline, so a hammer forestalls it.
        for player in self.table.players:
            for ability in actions_now(self.table, player):
                act = default_act(self.table, player, ability)
                if act and player.alive and player not in self.acted and not self.over:
                    self.table.tell(player, f"Your target was {act.named[0].name}")
                    self.perform(act)
        if not self.over:
            self.end(None)


def play_day(table, entries):
    """Returns the indexes of the refused entries."""
    day = Day(table)
    refused = [index for index, entry in enumerate(entries) if not day.accept(entry)]
    day.reach_deadline()
    return refused
