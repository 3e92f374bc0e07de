"""What investigators hear."""

from tests.support.normal_model import names
from tests.support.normal_model.orders import overlooks
from tests.support.normal_model.table import alphabetical

GUNS = (
    "Cop", "Role Cop", "Vanilla Cop", "Gunsmith", "Vigilante", "Paranoid Gun Owner", "Goon Cop", "PT Cop", "Desperado",
    "Hunter",
)  # fmt: skip
KINDS = {
    "Role Investigation": names.ROLE_INVESTIGATORS,
    "Action Investigation": names.ACTION_INVESTIGATORS,
    "Kill": names.KILLS,
    "Protection": names.PROTECTORS,
    "Jailkeep": ("Jailkeeper",),
    "Roleblock": ("Roleblocker",),
    "Rolestop": names.STOPPERS,
    "Redirection": names.MOVERS,
}


def reads_as_town(table, player):
    return "Investigation-Immune" in player.whole_player or table.traits(player, "Godfather")


def looks_guilty(table, player, acts):
    if any(act.name == "Framer" and act.fate == "works" and act.target is player for act in acts):
        return True
    # Open: only a Framer is said to beat a Godfather, so a Miller does not.
    return not reads_as_town(table, player) and (player.hostile or table.traits(player, "Miller"))


def has_gun(player):
    return player.counts_as(*GUNS) or (player.side == "Mafia" and not player.counts_as("Doctor", "Traitor"))


def can_talk(table, player):
    # Open: a spent or disabled Messenger is still one, and a dormant Backup is not one yet.
    messenger = any(each.name == "Messenger" and not table.dormant(each) for each in player.abilities)
    company = any(player in chat and sum(each.alive for each in chat) > 1 for chat in table.chats.values())
    return player.alive and (messenger or company)


def role_result(table, act, acts):
    target = act.target
    if act.name == "Role Cop":
        return target.reading
    vanilla = target.reading == "Vanilla"
    # Open: `stock` and `last_night` prove no earlier kill, since it may have been blocked.
    tried = any(not overlooks(act.ability, kill) for kill in target.kills_tried)
    holds, yes, no = {
        "Cop": (looks_guilty(table, target, acts), "Guilty", "Innocent"),
        "Seer": (target.side == "Werewolf" and not reads_as_town(table, target), "Werewolf", "Not a Werewolf"),
        "Vanilla Cop": (vanilla, "Vanilla", "Not Vanilla"),
        "Neapolitan": (vanilla and target.side == "Town", "Vanilla Townie", "Not a Vanilla Townie"),
        "Goon Cop": (vanilla and target.side in ("Mafia", "Werewolf"), "Goon", "Not a Goon"),
        "Gunsmith": (has_gun(target), "Gun", "No Gun"),
        "Detective": (tried, "Tried to Kill", "Never Tried to Kill"),
        "Psychologist": ((table.armed(target) or target.team) and not tried, "Unused Kill", "No Unused Kill"),
        "PT Cop": (any(target in chat for chat in table.chats.values()), "In a Chat", "Not in a Chat"),
        "Traffic Analyst": (can_talk(table, target), "Can Talk", "Cannot Talk"),
    }[act.name]
    return yes if holds else no


def sees(table, act, other):
    hidden = other.name in names.KILLS and table.traits(other.by, "Ninja")
    return other.visited and other.by is not act.by and not hidden and not overlooks(act.ability, other)


def listed(texts, otherwise):
    return ", ".join(alphabetical(texts)) or otherwise


def kinds(acts):
    found = {next((kind for kind, roles in KINDS.items() if act.name in roles), "Miscellaneous") for act in acts}
    return listed(found, "Nothing")


def action_result(table, act, acts):
    seen = [other for other in acts if sees(table, act, other)]
    made = [other for other in seen if other.by is act.target]
    received = [other for other in seen if act.target in other.visited]
    visitors = {other.by for other in received}
    return {
        "Tracker": "Visited " + listed({player.name for other in made for player in other.visited}, "No one"),
        "Reporter": "Visited Someone" if made else "Visited No one",
        "Watcher": "Visited by " + listed([player.name for player in visitors], "No one"),
        "Role Watcher": "Visited by " + listed([player.reading for player in visitors], "No one"),
        "Follower": "Performed " + kinds(made),
        "Voyeur": "Received " + kinds(received),
        "Motion Detector": "Motion" if made or received else "No Motion",
    }[act.name]


def investigate(table, act, acts=()):
    if act.name not in names.INVESTIGATORS:
        return
    if act.fate != "works":
        table.tell(act.by, "No Result")
    elif act.name in names.ROLE_INVESTIGATORS:
        table.tell(act.by, role_result(table, act, acts))
    else:
        table.tell(act.by, action_result(table, act, acts))
