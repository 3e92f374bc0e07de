"""The night's pipeline. Every order goes through it alike: collect, block and retarget, apply, deaths, results."""

from collections.abc import Iterator

from engine import events as ev
from engine.effects.investigation import NO_RESULT, feed_of
from engine.effects.limits import Shots
from engine.effects.modifiers import Compulsive, CopyTo, FixedTarget, Posthumous, Weak
from engine.facts import Death, Deed, Leak, Order, Reason
from engine.rules.board import Attempt, Board
from engine.rules.deaths import bury
from engine.rules.dice import Dice
from engine.rules.precedence import INTERFERING, next_attempts
from engine.setup.pregame import added_modifiers
from engine.state import Ruling, State, slot
from engine.views import seat_view


def resolve_night(ruling: Ruling) -> None:
    drawn = _draw_compulsive_orders(ruling)
    state = ruling.state
    # Sorted, so that the order in which they were sent cannot matter.
    orders = sorted(state.standing_orders(), key=lambda order: order.group or "")
    attempts = [_aim(state, order) for order in orders if order.targets]
    board = Board(state, attempts, spent=[attempt for attempt in attempts if attempt.ability.find(Shots)])
    deeds = tuple(
        _deed(attempt, reason, drawn) for batch in _batches(board) for attempt, reason in _apply(board, batch)
    )
    _kill_weak_visitors(board)

    ruling.emit(ev.NightEnded(deeds))
    for attempt in board.spent:
        seat, key = attempt.seat, attempt.ability.key
        ruling.emit(ev.StockChanged(seat, state.stock[slot(seat, key)] - 1, Reason("shot-spent"), key))
    for seat in board.absorbed:
        ruling.emit(ev.KillAbsorbed(seat))
    for _, death in sorted(board.deaths.items()):
        bury(ruling, death)
    for result in [ev.Learned(deed.seat, deed.finding) for deed in deeds if deed.finding] + board.messages:
        if result.seat in ruling.state.alive or state.setup.night.results_to_dead:
            ruling.emit(result)
    for copy in (*_copied_results(board), *_copied_targets(board, ruling.state)):
        ruling.emit(copy)


def _draw_compulsive_orders(ruling: Ruling) -> set[tuple[int, str]]:
    """Orders at random for compulsive players who named nobody. Returns those seats, each with its ability."""
    state, drawn = ruling.state, set()
    for seat in sorted(state.alive):
        for key, ability in state.role(seat).abilities.items():
            if not ability.find(Compulsive) or state.named_by(seat, key):
                continue
            if targets := ability.legal_targets(seat_view(state, seat).situation(key)):
                dice = Dice(state.seed, f"compulsion-{state.phase.number}-{slot(seat, key)}")
                first, *rest = dice.shuffled(targets)[: ability.targets.count]
                ruling.emit(ev.Ordered(seat, first, rest[0] if rest else None, drawn=True, ability=key))
                drawn.add((seat, key))
    return drawn


def _aim(state: State, order: Order) -> Attempt:
    ability = state.ability_of(order)
    if not ability.find(FixedTarget):
        return Attempt(order, ability, order.targets[0])
    prisoner = state.choice.prisoner if state.choice else None
    if prisoner is None or prisoner == order.performer or prisoner not in state.alive:
        return Attempt(order, ability, order.targets[0], is_void=True)
    return Attempt(order, ability, prisoner)


def _batches(board: Board) -> Iterator[list[Attempt]]:
    """The attempts that happen at once, step by step. Each batch must be applied before the next is asked for."""
    natural, waiting = board.state.setup.night.order == "natural", board.attempts
    for step in board.state.setup.steps:
        steps = INTERFERING if natural and step in INTERFERING else (step,)
        pending = [attempt for attempt in waiting if attempt.ability.step in steps]
        waiting = [attempt for attempt in waiting if attempt not in pending]
        while pending:
            batch = next_attempts(board, pending) if step in INTERFERING else sorted(pending, key=_rank)
            yield batch
            pending = [attempt for attempt in pending if attempt not in batch]
        if not natural:
            board.fallen = frozenset(board.deaths)


def _rank(attempt: Attempt) -> int:
    return attempt.ability.effect.rank


def _apply(board: Board, batch: list[Attempt]) -> Iterator[tuple[Attempt, Reason]]:
    """Every block and visit of a batch is settled before any of its effects, so none of them can stop another."""
    stopped: dict[Attempt, Reason] = {}
    for attempt in batch:
        effect, performer = attempt.ability.effect, attempt.order.performer
        if performer in board.fallen and not attempt.ability.find(Posthumous):
            stopped[attempt] = Reason("carrier-dead" if attempt.order.group else "owner-dead")
        elif blocker := board.blocker(performer):
            stopped[attempt] = effect.blocked(board, attempt, blocker)
        else:
            attempt.landed = effect.landing(board, attempt)
            board.visits.update((performer, seat) for seat in attempt.landed if performer is not None)
    for attempt in batch:
        if attempt in stopped:
            yield attempt, stopped[attempt]
        else:
            yield attempt, Reason("no-prisoner") if attempt.is_void else attempt.ability.effect.resolve(board, attempt)


def _deed(attempt: Attempt, reason: Reason, drawn: set[tuple[int, str]]) -> Deed:
    seat, ability, (first, *rest) = attempt.seat, attempt.ability, attempt.order.targets
    return Deed(
        seat,
        ability.effect.verb,
        first,
        reason,
        attempt.finding,
        attempt.is_false,
        second=rest[0] if rest else None,
        moved_to=attempt.target if attempt.landed and attempt.target != attempt.aim else None,
        drawn=(seat, ability.key) in drawn,
        ability=ability.key,
    )


def _kill_weak_visitors(board: Board) -> None:
    state = board.state
    for attempt in board.attempts:
        for visited in attempt.landed if attempt.ability.find(Weak) else ():
            side = state.side(visited)
            if side != state.side(attempt.seat) and not board.shield(visited, "weak-death"):
                reason = Reason("weak", {"side": state.setup.sides[side].name})
                board.deaths.setdefault(attempt.seat, Death(attempt.seat, "weak", reason))


def _copied_results(board: Board) -> Iterator[ev.TeamLearned]:
    """The feeds: one for each `CopyTo` ability whose owner was alive at nightfall, even if it was not used."""
    state = board.state
    results = {(attempt.seat, attempt.ability.key): attempt.true_result for attempt in board.attempts}
    removed_tonight = {flip.seat for flip in state.flips if flip.phase == state.phase}
    for seat in sorted(state.alive | removed_tonight):
        for key, ability in state.role(seat).abilities.items():
            if copy := ability.find(CopyTo):
                yield ev.TeamLearned(copy.group, results.get((seat, key)) or feed_of(board, None, NO_RESULT))


def _copied_targets(board: Board, dawn: State) -> Iterator[ev.TeamLearned]:
    """The leak. Its targets are pooled and sorted, so that it does not say who visited which."""
    added = added_modifiers(dawn.setup, dawn.choice)
    for copy in dict.fromkeys(added.values()):
        has_ended = any(dawn.roles[flip.seat] in copy.ends_with for flip in dawn.flips)
        targets = sorted(target for seat, target in board.visits if added.get(dawn.roles[seat]) == copy)
        yield ev.TeamLearned(copy.group, Leak(dawn.phase.number, () if has_ended else tuple(targets)))
