"""What the people type."""

from bot.service.settings import library

ODD_NAMES = [
    *("No Lynch", "@everyone", "**x**", "李雷", "🙂", "Ada", "a", "__", "1", "Someone", "Player 1", "{name}"),
    "x" * 32,
]
FORM_TEXTS = ["hello", "gg", "{0} {name}", "@everyone <@1>", "```", "*" * 1800, "\n".join("_" * 900)]
TEXTS = [*FORM_TEXTS, "x" * 1801, "🙂" * 900, "\u200b"]
SPANS = ["1m", "10m", "2h", "1d", "14d", "0", "soon"]
SETTINGS = {
    "day": SPANS,
    "night": SPANS,
    "pregame": SPANS,
    "deadline-time": ["20:00 Europe/London", "off"],
    "day-rule": ["majority", "plurality", "majority-else-plurality"],
    "self-votes": ["on", "off"],
    "mafia-day-talk": ["on", "off"],
    "edits": ["disqualify", "warn", "allow"],
    "last-gasp": ["10m", "1d", "off"],
    "count-every": ["1m", "off"],
    "prod-after": ["5m", "1h", "off"],
    "modkill-after": ["5m", "1h", "off"],
    "secrets": ["auto", "dm", "channels"],
    "pace": ["live", "12h/12h"],
    "setup": sorted(library.sources()),
}
ROLE_LISTS = ("Goon; Docter; Mason; 2 VT", "2 Wolves, a Seer and 4 Villagers", "Goon; Oracle; 3 VT")
LONG_GAME_SETTINGS = {
    "review": ["on", "2m", "2h"],
    "dawn-waits": ["on"],
    "twilight": ["on", "2m"],
    "gasp-review": ["on"],
    "post-cap": ["1", "2", "50"],
    "post-minimum": ["1", "2"],
    "approve-replacements": ["on"],
    "prod-tally": ["on"],
}
FIELD_TEXTS = {
    "The new role": ["Town 1-shot Tracker", "Mafia Rolestopper", "Serial Killer", "Jester"],
    "What it does": ["Ask the stars about a player."],
    "Known roles that it also has": ["", "", "Bulletproof", "Mason"],
    "Verb": ["consult", "Haunt", "bless"],
    "Your words": ["You find a key."],
    "The result": ["Guilty"],
}
"""What a form expects, by the field's label."""
HOSTED_ROLES = [
    *("Town Cop", "Town Doctor", "Town Watcher", "Town Bus Driver", "Town Jailkeeper", "Town Messenger"),
    *("Mafia Godfather", "Mafia Roleblocker", "2 Town Lovers", "2 Town Neighbors"),
]
"""None of these learns another player's role, so any that is read before its flip has leaked."""
