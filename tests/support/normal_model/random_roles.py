"""Random role lists, in main names, that the rules allow."""

from tests.support.normal_model import names

# Not in alphabetical order, so that seat order and sorted order differ.
PLAYERS = ("Max", "Ada", "Zed", "Gil", "Bea", "Tom", "Cy", "Pru", "Eve", "Ned", "Hal", "Vic", "Kim")
# What a Backup, an Enabler or a modifier can apply to.
POWERS = (*names.ACTIONS, "Witch", *names.TRAITS)
# Lovers come in pairs, so they are added afterwards.
EVERYTHING = (*(role for role in names.ROLES if role != "Lover"), *(names.JACK,) * 4)
DAY_ABLE = (*names.ROLE_INVESTIGATORS, "Vigilante", "Messenger", "Fruit Vendor", "Neighborizer")
PERSONAL_ABLE = (
    *names.STEP_TWO, *names.PROTECTORS, *names.ACTION_INVESTIGATORS, "Hider", "Commuter", "Bulletproof", "Detective",
)  # fmt: skip
SHOTS = ("1-shot", "1-shot", "2-shot", "3-shot")
NIGHTS = ("Odd-Night", "Even-Night", "Night 1", "Night 2", "Night 3")

# A table draws most of its roles from one theme, so that they meet.
TANGLES = (*names.STEP_TWO * 3, "Tracker", "Watcher", "Vigilante", "Ascetic", "Commuter", "Cop")
GUNFIGHTS = (
    *names.PROTECTORS * 2, *("Vigilante",) * 4, "Hider", "Witch", "Bulletproof", "Strongman", "Paranoid Gun Owner",
    "Jailkeeper", "Rolestopper", "Hunter", "Bus Driver", "Cupid",
)  # fmt: skip
SNOOPING = (*names.INVESTIGATORS, "Cop", "Framer", "Godfather", "Miller", "Ninja", "Vigilante", "Messenger", "Traitor")
SOCIETIES = (
    "Neighborizer", "Masonizer", "Cult Leader", "Mason", "Neighbor", "PT Cop", "Traffic Analyst", "Universal Backup",
    "Vigilante", "Cupid",
)  # fmt: skip
DAYLIGHT = (*(*names.VOTE_TRAITS, *names.CHOICES, "Desperado", "Vigilante", "Bulletproof") * 3, *DAY_ABLE)
NIGHT_THEMES = (TANGLES, TANGLES, GUNFIGHTS, GUNFIGHTS, TANGLES + GUNFIGHTS, SNOOPING, SOCIETIES, EVERYTHING)


def modifier_groups(role, by_day=False):
    """The modifiers that suit the role. Those in one group exclude each other."""
    groups = [SHOTS, SHOTS, ("Novice",), ("Lazy",)] if role != "Witch" else [("Novice",), ("Lazy",)]
    is_action = role in (*names.ACTIONS, "Witch", names.TEAM_KILL)
    by_day = by_day or role in ("Desperado", "Vengeful", *names.VOTE_TRAITS)
    if not by_day and role != "Cupid":
        groups.append((*NIGHTS, "Non-Consecutive", "Non-Consecutive") if is_action else NIGHTS)
    if is_action and role != "Commuter":
        groups.append(("Loud",))
    if is_action and role not in (*names.NAMES_TWO, "Commuter", "Witch"):
        groups += [("Weak",), ("Loyal", "Disloyal")]
        groups += [] if by_day else [("Indecisive",)]
        groups += [] if role == "Messenger" else [("Compulsive",)]
    if role in PERSONAL_ABLE and not by_day:
        groups.append(("Personal",))
    if role in names.NIGHT_TRAITS:
        groups += [("Activated",)] * 2
    return groups


def pick_modifiers(rng, groups):
    count = min(len(groups), rng.choices((0, 1, 2, 3), (60, 28, 9, 3))[0])
    return [rng.choice(group) for group in dict.fromkeys(rng.sample(groups, count))]


def order_names(role):
    """A player never holds two abilities that `ability` could not tell apart."""
    return {"Witch", "Doctor", "Vigilante"} if role == "Witch" else {role}


class Dealer:
    def __init__(self, rng, is_day):
        self.rng, self.is_day = rng, is_day
        self.theme = DAYLIGHT if is_day else rng.choice(NIGHT_THEMES)
        self.dealt = []

    def draw(self, side, held, among):
        """A role that suits the side and is new to the player."""
        while True:
            role = self.rng.choice(self.theme if self.rng.random() < 0.65 else EVERYTHING)
            if role in among and names.FIXED_SIDE.get(role, side) == side and not order_names(role) & held:
                held |= order_names(role)
                return role

    def jack(self, side, held):
        among = [role for role in POWERS if role != "Witch"]
        listed = [self.draw(side, held, among) for _ in range(self.rng.randint(2, 4))]
        groups = [each for each in modifier_groups(listed[0]) if each not in (SHOTS, ("Activated",))]
        groups = [each for each in groups if all(each in modifier_groups(role) for role in listed)]
        self.dealt += listed
        return [*pick_modifiers(self.rng, groups), names.JACK, f"({', '.join(listed)})"]

    def part(self, side, held):
        """One role after its modifiers, as a list of words."""
        rng, backup = self.rng, []
        # A Backup or an Enabler mostly refers to a role at the table, or it would never matter.
        role = rng.choice(self.dealt) if self.dealt and rng.random() < 0.9 else rng.choice(POWERS)
        luck = rng.random()
        if luck < 0.04 and not order_names(role) & held:
            held |= order_names(role)
            return [role, "Enabler"]
        if luck < 0.11 and names.FIXED_SIDE.get(role, side) == side and not order_names(role) & held:
            held |= order_names(role)
            backup = ["Backup"]
        else:
            role = self.draw(side, held, EVERYTHING)
        if role == names.JACK:
            return self.jack(side, held)
        if role in names.STANDINGS:
            return [role]
        self.dealt.append(role)
        by_day = role in DAY_ABLE and rng.random() < (0.75 if self.is_day else 0.04)
        return [*pick_modifiers(rng, modifier_groups(role, by_day)), *["Day"] * by_day, *backup, role]

    def role_text(self, side, *, may_betray, lover):
        rng = self.rng
        held = set() if may_betray else {"Traitor"}
        parts = [["Lover"]] if lover else []
        for role, chance in (("Cult Leader", 0.7 * (side == "Cult")), ("Traitor", 0.15 * may_betray)):
            if rng.random() < chance:
                held.add(role)
                parts.append([*pick_modifiers(rng, modifier_groups(role) if role in POWERS else []), role])
        parts += [self.part(side, held) for _ in range(rng.choices((0, 1, 2, 3), (14, 58, 22, 6))[0])]
        if rng.random() < 0.04 and "Universal Backup" not in held:
            parts.append(["Universal Backup"])
        for modifier in names.WHOLE_PLAYER:
            stacked = modifier == "Multitasking" and len(held) > 2
            if rng.random() < (0.3 if stacked else 0.035):
                parts.append([modifier])
        rng.shuffle(parts)
        return " ".join(self.with_side(side, [word for part in parts for word in part]))

    def with_side(self, side, words):
        rng = self.rng
        on_team = side in ("Mafia", "Werewolf", "Serial Killer") and "Traitor" not in words
        on_kill = pick_modifiers(rng, modifier_groups(names.TEAM_KILL)) if on_team and rng.random() < 0.4 else []
        if side == "Serial Killer":
            return [*words, *on_kill, side] if rng.random() < 0.5 else [*on_kill, side, *words]
        bare = all(word in names.WHOLE_PLAYER for word in words)
        if on_kill or (bare and side == "Mafia"):
            # Last, because before a Cop it would make a Goon Cop.
            return [side, *words, *on_kill, "Goon"]
        if bare and side == "Town":
            return [*words, "Townie"] if words else ["Vanilla Townie"]
        if bare or side in names.NEUTRAL_SIDES:
            return [*words, side]
        if len(words) == 1 and names.USUAL_SIDE.get(words[0], "Town") == side and rng.random() < 0.5:
            return words
        return [side, *words]


def random_sides(rng, count):
    main = rng.choices(("Mafia", "Werewolf", "Serial Killer", "Cult"), (76, 10, 7, 7))[0]
    sides = [main] * rng.randint(1, max(2, count // 3))
    for side, chance in (("Serial Killer", 0.17), ("Serial Killer", 0.1), ("Werewolf", 0.14), ("Cult", 0.16)):
        sides += [side] * rng.choice((1, 1, 2)) if rng.random() < chance else []
    sides += [side for side in names.NEUTRAL_SIDES * 2 if rng.random() < 0.06]
    sides = sides[: count - 2]
    sides += ["Town"] * (count - len(sides))
    rng.shuffle(sides)
    return sides


def random_roles(rng, is_day):
    """A position's `roles` and `links`."""
    players = rng.sample(PLAYERS, rng.randint(5, 13))
    sides = dict(zip(players, random_sides(rng, len(players)), strict=True))
    town = [name for name in players if sides[name] == "Town"]
    links = {name: rng.choice(town) for name in players if sides[name] == "Lyncher"}
    lovers = rng.sample(players, rng.choices((0, 2, 4), (82, 16, 2))[0])
    # A Lyncher's entry in `links` is taken, so their partner's has to name the pair.
    pairs = [pair for pair in zip(lovers[::2], lovers[1::2], strict=True) if pair[0] not in links]
    links.update(pairs)
    mafia = [name for name in players if sides[name] == "Mafia"]
    # A Traitor needs a team.
    may_betray = rng.sample(mafia, max(0, len(mafia) - 1))
    dealer = Dealer(rng, is_day)
    texts = {
        name: dealer.role_text(sides[name], may_betray=name in may_betray, lover=any(name in pair for pair in pairs))
        for name in rng.sample(players, len(players))
    }
    return {name: texts[name] for name in players}, links
