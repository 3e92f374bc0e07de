"""What a settled act does besides killing, defending and investigating. Days and nights share it."""

from tests.support.normal_model import names


def take_effect(table, act):
    if act.ability.has("Loud"):
        for player in act.visited:
            table.tell(player, f"{act.by.name} visited you")
    if act.fate != "works":
        return
    if act.name in names.KILLS:
        act.by.kills_tried.append(act)
    elif act.name == "Friendly Neighbor":
        table.tell(act.target, f"{act.by.name} is Town")
    elif act.name == "Fruit Vendor":
        table.tell(act.target, "You received fruit")
    elif act.name == "Messenger":
        table.tell(act.target, f"Anonymous message: {act.text}")
    elif act.name == "Cupid":
        # Open: a Lover who is paired again keeps the earlier partner too.
        for one, other in (act.named, act.named[::-1]):
            one.partners.append(other)
            table.tell(one, f"You love {other.name}")


def costs_its_owner(act):
    weak = act.ability.has("Weak") or act.name == "Masonizer"
    return weak and act.fate == "works" and act.target.side != "Town"
