"""The players and everything else that lasts through a phase."""

from collections import defaultdict

from tests.support.normal_model import names
from tests.support.normal_model.role_text import read_card


class Player:
    def __init__(self, name, seat, text):
        card = read_card(text)
        self.name, self.seat = name, seat
        self.side, self.reading = card.side, card.reading
        self.abilities, self.kill = card.abilities, card.kill
        self.whole_player, self.enables = card.whole_player, card.enables
        self.alive = True
        self.traitor = self.counts_as("Traitor")
        self.awaits_a_role = self.counts_as("Universal Backup")
        self.partners = []
        self.mark = None
        self.choices = {}
        self.kills_tried = []
        self.has_won = False

    def __repr__(self):
        return self.name

    @property
    def camp(self):
        """The side for comparing two players: Serial Killers share a side's name and nothing more."""
        return (self.side, self.name if self.side == "Serial Killer" else None)

    @property
    def team(self):
        return self.camp if self.hostile and self.side != "Cult" and not self.traitor else None

    @property
    def hostile(self):
        return self.side in names.HOSTILE_SIDES

    def counts_as(self, *roles):
        return any(ability.role in roles for ability in self.abilities)

    def orderable(self):
        return [ability for ability in self.abilities if ability.is_action or ability.name in names.CHOICES]


class Table:
    def __init__(self, position):
        self.players = [Player(name, seat, text) for seat, (name, text) in enumerate(position["roles"].items())]
        self.named = {player.name: player for player in self.players}
        self.house_rules = position.get("house_rules", [])
        self.number = position.get("number", 1)
        self.is_day = "day" in position
        self.lazy_is_off = False
        self.disabled = set()
        self.woken = set()
        self.activated = set()
        self.deaths = []
        self.heard = defaultdict(list)
        self.winner = None
        # The dead stay listed. A Neighborizer's chat is filed under that player.
        self.chats = defaultdict(set)
        for player in self.players:
            self.join_dealt_chats(player)
        for one, other in position.get("links", {}).items():
            self.link(self.named[one], self.named[other])

    def join_dealt_chats(self, player):
        if player.side in ("Mafia", "Werewolf", "Cult") and not player.traitor:
            self.chats[player.side].add(player)
        for ability in player.abilities:
            if not self.dormant(ability):
                self.join_chat_of(player, ability.role)

    def join_chat_of(self, player, role):
        chat = {"Mason": "Masons", "Masonizer": "Masons", "Neighbor": "Neighbors", "Neighborizer": player}.get(role)
        if chat:
            self.chats[chat].add(player)

    def link(self, one, other):
        if one.side == "Lyncher":
            one.mark = other
        else:
            one.partners.append(other)
            other.partners.append(one)

    def living(self):
        return [player for player in self.players if player.alive]

    def tell(self, player, text):
        self.heard[player.name].append(text)

    def dormant(self, ability):
        return ability.has("Backup") and ability.role not in self.woken

    def in_hand(self, ability):
        return ability.shots != 0 and not self.dormant(ability) and ability.role not in self.disabled

    def on_schedule(self, ability):
        night = None if self.is_day else self.number
        for modifier in ability.modifiers:
            if modifier.startswith("Night ") and modifier != f"Night {night}":
                return False
            if modifier.endswith("-Night") and (night is None or night % 2 != (modifier == "Odd-Night")):
                return False
        if ability.has("Novice") and self.number == 1:
            return False
        if ability.has("Non-Consecutive") and night and ability.last_named:
            return False
        return ability.name != "Cupid" or night == 1

    def usable(self, ability):
        return self.in_hand(ability) and self.on_schedule(ability)

    def too_lazy(self, ability):
        return ability.has("Lazy") and self.lazy_is_off

    def at_work(self, trait):
        if trait.has("Activated"):
            return trait in self.activated
        return self.usable(trait) and not self.too_lazy(trait)

    def traits(self, player, name):
        """The player's traits of that name that work now."""
        return [each for each in player.abilities if each.name == name and self.at_work(each)]

    def holds(self, player, *ability_names):
        return any(each.name in ability_names and self.in_hand(each) for each in player.abilities)

    def armed(self, player):
        return self.holds(player, "Vigilante", "Desperado")


def spend(ability):
    if ability.shots:
        ability.shots -= 1


def alphabetical(texts):
    return sorted(texts, key=lambda text: (text.lower(), text))
