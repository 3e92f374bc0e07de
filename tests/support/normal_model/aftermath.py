"""What follows a death or a phase: more deaths (N10), changes (N11) and wins (N14)."""

from dataclasses import replace

from tests.support.normal_model import names


def chosen_by(table, player, trait):
    return [player.choices[trait]] if trait in player.choices and table.traits(player, trait) else []


def die(table, players):
    waiting = list(players)
    while waiting:
        player = waiting.pop()
        if not player.alive:
            continue
        player.alive = False
        table.deaths.append(player)
        waiting += player.partners + chosen_by(table, player, "Hunter")
        if not any(each.side == "Mafia" and each.team for each in table.living()):
            waiting += [each for each in table.living() if each.traitor]


def join(table, player, chat, news):
    if player.alive and player not in table.chats[chat]:
        table.chats[chat].add(player)
        table.tell(player, news)


def recruit(table, player):
    if player.alive and player.side == "Town" and player not in table.chats["Masons"]:
        player.side, player.abilities, player.awaits_a_role = "Cult", [], False
        join(table, player, "Cult", "Your role is now Cultist")


def wake_backups(table):
    fallen = {each.role for player in table.deaths for each in player.abilities if not each.has("Backup")}
    for player in table.living():
        for role in fallen & {each.role for each in player.abilities if table.dormant(each)}:
            # Open: a Backup hears this even if the role is disabled, and a Backup Masonizer joins the Masons now.
            table.tell(player, f"Your role is now {role}")
            table.join_chat_of(player, role)
    table.woken |= fallen


def inherit(table, heir, dead):
    # Open: a Goon's modifiers come too, but a Traitor's heir stays on the team, and nobody inherits twice.
    heir.awaits_a_role = False
    heir.abilities += [replace(ability, last_named=()) for ability in dead.abilities]
    heir.whole_player |= dead.whole_player
    if dead.kill.modifiers:
        heir.kill = replace(dead.kill, last_named=())
    if any(each.role == "Neighborizer" and not table.dormant(each) for each in dead.abilities):
        table.join_chat_of(heir, "Neighborizer")
    table.tell(heir, f"Your role is now {dead.reading}")


def make_changes(table, worked=()):
    for player in table.deaths:
        table.disabled.update(player.enables)
    for act in worked:
        if act.name == "Cult Leader":
            recruit(table, act.target)
    for act in worked:
        if act.name == "Neighborizer":
            join(table, act.target, act.by, "You joined a Neighborhood")
        elif act.name == "Masonizer" and act.target.side == "Town":
            join(table, act.target, "Masons", "You joined the Masons")
    wake_backups(table)
    with_roles = [player for player in table.players if player in table.deaths and player.reading != "Vanilla"]
    for player in table.living():
        fellows = [dead for dead in with_roles if dead.camp == player.camp]
        if player.awaits_a_role and fellows:
            inherit(table, player, fellows[0])
        # Open: a lynch of the mark without the Lyncher's vote converts them too.
        if player.side == "Lyncher" and player.mark in table.deaths and not player.has_won:
            player.side = "Survivor"
            table.tell(player, "Your role is now Survivor")


def holds_off_parity(table, player):
    # Open: a Doublevoter counts on the same terms as a gun, so whatever the schedule, but not once spent.
    return "parity-always-wins" not in table.house_rules and (table.armed(player) or table.holds(player, "Doublevoter"))


def winning_camp(table):
    living = table.living()
    hostile = {player.camp for player in living if player.hostile}
    if not hostile:
        return ("Town" if any(player.side == "Town" for player in living) else "Draw", None)
    for camp in hostile:
        outsiders = [player for player in living if player.camp != camp]
        lead = len(living) - 2 * len(outsiders)
        if lead > 0:
            return camp
        if lead == 0 and len(hostile) == 1 and not any(holds_off_parity(table, each) for each in outsiders):
            return camp
    return None


def is_winner(table, player):
    if table.winner is None:
        return False
    if player.side in names.NEUTRAL_SIDES:
        return player.has_won or (player.side == "Survivor" and player.alive)
    return player.camp == table.winner
