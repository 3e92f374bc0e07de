"""Where each night action lands, and whether it works (N5's first two steps, N6, N7)."""

from itertools import combinations

from tests.support.normal_model import names
from tests.support.normal_model.orders import overlooks


def is_step_one(act):
    return act.name in ("Commuter", "Ascetic", "Strongman")


def landing(act, given):
    """On whom the act lands, if the acts in `given` work."""
    if act.name == "Redirector":
        return act.named[:1]
    if act.name == "Cupid":
        return tuple(player for player in act.named if player is not act.by)
    if act.name == "Bus Driver" or act.names_self:
        return act.named
    # Open: a Personal Redirector leaves a team's kill to a later seat's Redirector.
    movers = [each for each in given if each.name in names.MOVERS and not overlooks(each.ability, act)]
    movers.sort(key=lambda mover: mover.by.seat)
    redirects = [each.named[1] for each in movers if each.name == "Redirector" and each.named[0] is act.by]
    target = redirects[0] if redirects else act.named[0]
    for mover in movers:
        if mover.name == "Bus Driver" and target in mover.named:
            target = mover.named[1 - mover.named.index(target)]
    return (target,)


def blocks_itself(table, act, lands):
    """Lazy, Loyal and Disloyal, which hold by day too."""
    own_side = lands[0].camp == act.by.camp
    return table.too_lazy(act.ability) or act.ability.has("Disloyal" if own_side else "Loyal")


def is_blocked_by(table, act, lands, other):
    if overlooks(other.ability, act) or is_step_one(act):
        return False
    if other.name == "Commuter":
        return other.by is act.by or other.by in lands
    forced = act.name in names.KILLS and table.traits(act.by, "Strongman")
    return other.name in names.BLOCKERS and other.target is act.by and not forced


def fate(table, act, lands, settled):
    if blocks_itself(table, act, lands) or any(is_blocked_by(table, act, lands, other) for other in settled):
        return "blocked"
    if act.name in names.KILLS or act.names_self:
        return "works"
    stopped = any(other.name in names.STOPPERS and other.target in lands for other in settled)
    return "fails" if stopped or any(table.traits(player, "Ascetic") for player in lands) else "works"


def would_change(table, one, other, settled, supposed):
    given = settled + supposed
    lands = landing(one, given)
    if fate(table, one, lands, settled) != "works":
        return False
    if one.name in names.MOVERS:
        without = [each for each in given if each is not one]
        return landing(other, without) != landing(other, [*without, one])
    if one.name in names.BLOCKERS and lands[0] is other.by:
        return True
    return one.name in names.STOPPERS and lands[0] in landing(other, given)


def who_could_change(table, unsettled, settled):
    """For each unsettled act, the others that could change it, directly or through a chain."""
    movers = [each for each in unsettled if each.name in names.MOVERS]
    movers = [each for each in movers if fate(table, each, landing(each, settled), settled) == "works"]
    subsets = [list(subset) for size in range(len(movers) + 1) for subset in combinations(movers, size)]
    before = {
        act: {
            one
            for one in unsettled
            if one is not act and any(would_change(table, one, act, settled, subset) for subset in subsets)
        }
        for act in unsettled
    }
    for middle in unsettled:
        for act in unsettled:
            if middle in before[act]:
                before[act] |= before[middle]
    return before


def next_to_settle(table, unsettled, settled):
    before = who_could_change(table, unsettled, settled)
    if free := [act for act in unsettled if not before[act]]:
        return free
    loop = next(before[act] for act in unsettled if all(act in before[other] for other in before[act]))
    first = min((act.name for act in loop), key=names.STEP_TWO.index)
    # Open: all of the loop's equals go together, even if one of them names another and is not named back.
    return [act for act in unsettled if act in loop and act.name == first]


def settle_together(table, acts, settled):
    """`settled` holds only acts that work, and gains these afterwards, so that none stops itself or an equal."""
    for act in acts:
        act.lands = landing(act, settled)
        act.fate = fate(table, act, act.lands, settled)
    working = [act for act in acts if act.fate == "works"]
    table.activated.update(act.ability for act in working if act.ability.has("Activated"))
    settled += working


def settle(table, acts):
    settled = []
    settle_together(table, [act for act in acts if is_step_one(act)], settled)
    while unsettled := [act for act in acts if act.name in names.STEP_TWO and not act.fate]:
        settle_together(table, next_to_settle(table, unsettled, settled), settled)
    settle_together(table, [act for act in acts if not act.fate], settled)
