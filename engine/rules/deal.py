"""Draws the roles: the choosing group first, everyone else once it has chosen."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from engine.facts import PregameChoice
from engine.rules.dice import Dice
from engine.setup import PicksPregame, Setup
from engine.setup.deals import Draw
from engine.setup.pregame import after_choice, all_picks, needs_prisoner, taken, variants
from engine.state import State
from engine.statuses import Cleared, Linked, Marked

_TICKETS = 2**32


def deal_team(state: State, group: str) -> dict[int, str]:
    setup = state.setup
    roles = [role for role in _deck(state) if setup.roles[role].group == group]
    return _draw(state, "team", roles)


def deal_rest(state: State) -> dict[int, str]:
    if state.placed and not state.roles:
        return dict(sorted((state.placed | deal_rest(replace(state, roles=state.placed))).items()))
    deck = _deck(state)
    for role in state.roles.values():
        deck.remove(role)
    pregame = state.setup.pregame
    if not isinstance(pregame, PicksPregame):
        return _draw(state, "rest", after_choice(state.setup, deck, state.choice))
    pool = Dice(state.seed, "pool").shuffled(pregame.pool)
    rest = _draw(state, "rest", after_choice(state.setup, deck, state.choice, pool))
    return dict(sorted((rest | _upgrades(state, pregame.group, state.roles | rest)).items()))


def decks_with(setup: Setup, players: int, placed: Iterable[str]) -> list[list[str]]:
    """The decks from which a host could deal these by hand. A pre-game choice shapes the deal, so it allows none."""
    wanted = Counter(placed)
    return [] if setup.pregame else [deck for deck in setup.decks(players) if wanted <= Counter(deck)]


def _upgrades(state: State, group: str, roles: dict[int, str]) -> dict[int, str]:
    """The new role of each member whom a pick upgrades."""
    members = (seat for seat, role in sorted(roles.items()) if state.setup.roles[role].group == group)
    seats = Dice(state.seed, "upgrades").shuffled(members)
    # A seat that wished for its card keeps it if it can.
    seats.sort(key=lambda seat: state.wish is not None and seat == state.wish[0])
    return dict(zip(seats, (pick.upgrade for pick in taken(state.setup, state.choice) if pick.upgrade), strict=False))


def free_results(state: State) -> Iterator[Cleared]:
    for seat in (seat for seat in sorted(state.roles) if state.role(seat).free_result):
        town = [other for other in sorted(state.roles) if other != seat and state.side(other) == state.setup.town]
        if town:
            yield Cleared(seat, Dice(state.seed, f"free-result-{seat}").pick(town))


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
    setup, dice = state.setup, Dice(state.seed, "table")
    if state.placed:
        return _deck_for_a_hand_deal(state, dice)
    if state.wish:
        return dice.pick([deck for deck in setup.decks(state.players) if state.wish[1] in map(setup.card_of, deck)])
    deal = setup.deal_for(state.players)
    roles = dice.pick(deal.table) + [role for draw in deal.draws for role in _roles_drawn(draw, dice)]
    return deal.filled(roles, state.players)


def _deck_for_a_hand_deal(state: State, dice: Dice) -> list[str]:
    """The decks that have the placed roles keep their odds against one another."""
    deal, wanted = state.setup.deal_for(state.players), Counter(state.placed.values())
    decks = ((deal.filled(it.roles, state.players), it.chance) for it in deal.line_ups)
    fitting = [(deck, chance) for deck, chance in decks if wanted <= Counter(deck)]
    bounds = list(accumulate(chance for _, chance in fitting))
    return fitting[bisect_left(bounds, bounds[-1] * dice.below(_TICKETS) / _TICKETS)][0]


def _roles_drawn(draw: Draw, dice: Dice) -> list[str]:
    tickets = [key for key, lot in draw.lots.items() for _ in range(lot.weight)]
    return draw.roles(dice.pick(tickets) for _ in range(draw.times))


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
