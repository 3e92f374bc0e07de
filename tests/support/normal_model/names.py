"""The vocabulary. Tuples, not sets, so that a seed draws the same position in every process."""

NEUTRAL_SIDES = ("Jester", "Survivor", "Lyncher")
HOSTILE_SIDES = ("Mafia", "Werewolf", "Cult", "Serial Killer")
SIDES = ("Town", *HOSTILE_SIDES, *NEUTRAL_SIDES)

ROLE_INVESTIGATORS = (
    "Cop", "Seer", "Role Cop", "Vanilla Cop", "Neapolitan", "Goon Cop", "Gunsmith", "Detective", "Psychologist",
    "PT Cop", "Traffic Analyst",
)  # fmt: skip
ACTION_INVESTIGATORS = ("Tracker", "Reporter", "Watcher", "Role Watcher", "Follower", "Voyeur", "Motion Detector")
INVESTIGATORS = ROLE_INVESTIGATORS + ACTION_INVESTIGATORS
PROTECTORS = ("Doctor", "Babysitter", "Bodyguard", "Shield")
# In N6's order for breaking a loop.
STEP_TWO = ("Bus Driver", "Rolestopper", "Alien", "Roleblocker", "Jailkeeper", "Redirector")
MOVERS = ("Bus Driver", "Redirector")
BLOCKERS = ("Alien", "Roleblocker", "Jailkeeper")
STOPPERS = ("Rolestopper", "Alien")
NAMES_TWO = (*MOVERS, "Cupid")
ACTIONS = (
    *INVESTIGATORS, *PROTECTORS, *STEP_TWO, "Hider", "Commuter", "Framer", "Vigilante", "Desperado", "Neighborizer",
    "Masonizer", "Cult Leader", "Friendly Neighbor", "Fruit Vendor", "Messenger", "Visitor", "Cupid",
)  # fmt: skip

NIGHT_TRAITS = ("Bulletproof", "Ascetic", "Strongman", "Ninja", "Godfather", "Miller", "Paranoid Gun Owner")
VOTE_TRAITS = ("Doublevoter", "Hated", "Loved")
CHOICES = ("Vengeful", "Hunter")
TRAITS = (*NIGHT_TRAITS, *VOTE_TRAITS, *CHOICES, "Encryptor")
# These say who a player is, and have nothing to spend or schedule.
STANDINGS = ("Lover", "Mason", "Neighbor", "Innocent Child", "Traitor", "Universal Backup")
JACK = "Jack of all Trades"
ROLES = (*ACTIONS, "Witch", JACK, *TRAITS, *STANDINGS)

TEAM_KILL = "Team kill"
KILLS = (TEAM_KILL, "Vigilante", "Desperado")

WHOLE_PLAYER = ("Macho", "Investigation-Immune", "Informed", "Multitasking")
NEEDS_ONE_TARGET = ("Indecisive", "Compulsive", "Weak", "Loyal", "Disloyal")
# "2-shot" and "Night 2" hold a number, so the reader finds them by pattern.
MODIFIERS = (
    "Odd-Night", "Even-Night", "Novice", "Non-Consecutive", *NEEDS_ONE_TARGET, "Lazy", "Personal", "Loud", "Day",
    "Activated",
)  # fmt: skip

FIXED_SIDE = {
    "Mason": "Town",
    "Masonizer": "Town",
    "Friendly Neighbor": "Town",
    "Innocent Child": "Town",
    "Cult Leader": "Cult",
    "Traitor": "Mafia",
}
USUAL_SIDE = dict.fromkeys(("Goon", "Godfather", "Framer", "Ninja", "Strongman"), "Mafia") | FIXED_SIDE

# Only those that the worked cases use.
OTHER_SPELLINGS = {
    "Vanilla Townie": ("Town",),
    "Townie": ("Town",),
    "Sheriff": ("Cop",),
    "Vig": ("Vigilante",),
    "One-Shot": ("1-shot",),
    "Deputy": ("Backup", "Cop"),
    "Juggernaut": ("Strongman",),
    "Mailman": ("Messenger",),
}
