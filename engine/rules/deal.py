"""Draws the roles: the choosing group first, everyone else once it has chosen."""

from collections.abc import Iterator

from engine.facts import PregameChoice
from engine.rules.dice import Dice
from engine.setup.pregame import after_choice, all_picks, needs_prisoner, variants
from engine.state import State
from engine.statuses import Linked, Marked


def deal_team(state: State, group: str) -> dict[int, str]:
    setup = state.setup
    roles = [role for role in _deck(state) if setup.roles[role].group == group]
    return _draw(state, "team", roles)


def deal_rest(state: State) -> dict[int, str]:
    deck = _deck(state)
    for role in state.roles.values():
        deck.remove(role)
    return _draw(state, "rest", after_choice(state.setup, deck, state.choice))


def ties(state: State) -> Iterator[Linked | Marked]:
    """Lovers' partners, by their `couple` or else in random pairs, and each Lyncher's mark."""
    setup, dice = state.setup, Dice(state.seed, "ties")
    if not setup.has_named_roles:
        return
    couples: dict[str | None, list[int]] = {}
    for seat in dice.shuffled(seat for seat in sorted(state.roles) if state.role(seat).has_trait("lover")):
        couples.setdefault(state.role(seat).couple, []).append(seat)
    single = couples.pop(None, [])
    for seats in (*couples.values(), *zip(single[::2], single[1::2], strict=False)):
        yield Linked(tuple(sorted(seats)), by_cupid=False)
    town = [seat for seat in sorted(state.roles) if state.side(seat) == setup.town]
    for seat in sorted(state.roles):
        if town and setup.sides[state.side(seat)].wins == "mark-lynched":
            yield Marked(seat, dice.pick(town))


def random_choice(state: State) -> PregameChoice:
    setup = state.setup
    dice = Dice(state.seed, f"choice-{state.choices_made}")
    picks = dice.pick([picks for picks in all_picks(setup) if _leaves_the_wish(state, picks)])
    return PregameChoice(picks, dice.below(state.players) if needs_prisoner(setup, picks) else None)


def _deck(state: State) -> list[str]:
    """The roles for this game. The draw has its own stream, so `deal_team` and `deal_rest` get the same deck."""
    decks = state.setup.decks(state.players)
    if state.wish:
        decks = [deck for deck in decks if state.wish[1] in map(state.setup.card_of, deck)]
    return Dice(state.seed, "table").pick(decks)


def _leaves_the_wish(state: State, picks: dict[str, str]) -> bool:
    if state.wish is None:
        return True
    card = state.wish[1]
    return state.setup.card_of(variants(state.setup, picks).get(card, card)) == card


def _draw(state: State, label: str, roles: list[str]) -> dict[int, str]:
    """Shuffle the seats that have no role yet, and give them `roles` in order."""
    dice = Dice(state.seed, label)
    seats = dice.shuffled(seat for seat in range(state.players) if seat not in state.roles)
    if state.wish and state.wish[0] in seats:
        seat, card = state.wish
        places = [place for place, role in enumerate(roles) if state.setup.card_of(role) == card]
        seats.remove(seat)
        seats.insert(dice.pick(places) if places else len(seats), seat)
    return dict(sorted(zip(seats, roles, strict=False)))
