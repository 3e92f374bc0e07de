"""Answers "what happens if?": sets up a position, plays one phase of it, and reports the result."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

from bot.cli.positions import named
from bot.cli.positions.explanation import reasons
from bot.cli.positions.model import NO_LYNCH_WORDS as NO_LYNCH_WORDS
from bot.cli.positions.model import DayEntry as DayEntry
from bot.cli.positions.model import NightEntry as NightEntry
from bot.cli.positions.model import Position as Position
from bot.cli.positions.model import PositionError as PositionError
from engine import commands as cmd
from engine import events as ev
from engine.facts import NO_LYNCH, Feed, Flip, Leak, Phase, PregameChoice, result_text
from engine.game import play
from engine.named.abilities import DAY_KILL
from engine.reading.naming.seat_names import alphabetical
from engine.reading.roster import Found, Nobody, Roster, Unclear
from engine.reading.voting.votes import read_post
from engine.setup import Setup
from engine.setup.pregame import all_picks, needs_prisoner, variants
from engine.state import Slot, State, evolve, new_game
from engine.views import full_view


def resolve_position(setup: Setup, position: Position, explain: bool = False) -> dict[str, Any]:
    state = start = _set_up(setup, position)
    events: list[ev.Event] = []
    refused = []
    entries = _day_commands(position, start) if position.night is None else _night_commands(position, start)
    for index, command in entries:
        # Only one phase is played, so after a hammer nothing more counts.
        if command is None or state.phase != start.phase:
            refused.append(index)
            continue
        try:
            ruling = play(state, command)
        except cmd.RefusedError:
            refused.append(index)
        else:
            state, events = ruling.state, events + ruling.events
    if state.phase == start.phase:
        ruling = play(state, cmd.EndPhase())
        state, events = ruling.state, events + ruling.events
    answer = _answer(position, start, events, state, refused)
    return answer | {"explain": reasons(events, list(position.roles))} if explain else answer


def _set_up(setup: Setup, position: Position) -> State:
    choice = _choice(setup, position)
    becomes = variants(setup, choice.picks) if choice else {}
    roles = {}
    for seat, (name, role) in enumerate(position.roles.items()):
        if role not in setup.roles:
            raise PositionError(f"roles: {name} has '{role}', which is not one of {', '.join(setup.roles)}")
        roles[seat] = becomes.get(role, role)
        if setup.card_of(roles[seat]) != setup.card_of(role):
            raise PositionError(f"roles: {name} has '{role}', which 'pregame' leaves out of the game")
    events: list[ev.Event] = [ev.Dealt(roles), *([ev.Chosen(None, choice)] if choice else [])]
    state = reduce(evolve, events, new_game(setup, len(roles), b""))
    phase = Phase("day" if position.night is None else "night", position.number)
    if setup.has_named_roles:
        return evolve(named.with_history(state, position), ev.PhaseBegan(phase))
    for name, amount in position.stock.items():
        seat = position.seat(name)
        if amount < 0 or (amount and seat not in state.stock):
            raise PositionError(f"stock: {name} cannot hold {amount} kills")
        if seat in state.stock:
            state = evolve(state, ev.StockChanged(seat, amount, "given by the position"))
    for seat in sorted({position.seat(name) for name in position.dead}):
        # Not a lynch, which a jester would have won by.
        flip = Flip(seat, state.role(seat).flip, None, state.phase, "modkill")
        state = evolve(state, ev.Died(flip, "modkill", "given by the position", last_gasp=False))
    last: dict[Slot, tuple[int, ...]] = {
        position.seat(name): tuple(map(position.seat, named)) for name, named in position.last_night.items()
    }
    return evolve(replace(state, last_targets=last), ev.PhaseBegan(phase))


def _choice(setup: Setup, position: Position) -> PregameChoice | None:
    legal = all_picks(setup)
    if not legal:
        return None
    given = {key: position.pregame.get(key) for key in legal[0]}
    picks = next((picks for picks in legal if picks == given), None)
    if picks is None:
        words = sorted({word for picks in legal for word in picks.values()})
        raise PositionError(f"pregame: give {', '.join(given)}, using each of {', '.join(words)} at most once")
    if not needs_prisoner(setup, picks):
        return PregameChoice(picks)
    prisoner = position.pregame.get("prisoner")
    if prisoner is None:
        raise PositionError("pregame: these fates need a 'prisoner'")
    return PregameChoice(picks, position.seat(prisoner))


def _night_commands(position: Position, state: State) -> Iterator[tuple[int, cmd.Command | None]]:
    for index, entry in enumerate(position.night or []):
        seat, target = position.seat(entry.by), position.seat_or_none(entry.target)
        if entry.sacrifice_as is not None:
            yield index, cmd.Sacrifice(seat, entry.sacrifice_as)
        elif entry.carrier is not None or _can_only_kill(position, state, seat):
            yield index, cmd.OrderKill(seat, target, position.seat_or_none(entry.carrier))
        else:
            yield index, named.order(state, entry, cmd.Act(seat, target, position.seat_or_none(entry.second)))


def _can_only_kill(position: Position, state: State, seat: int) -> bool:
    """Whether an order with no carrier is the team's kill. In the setup `normal`, it never is."""
    has_action = any(ability.when in ("night", "choice") for ability in state.abilities(seat).values())
    return bool(state.group_of(seat)) and not has_action and not named.is_normal(position)


def _day_commands(position: Position, state: State) -> Iterator[tuple[int, cmd.Command | None]]:
    """Skips posts without a vote. Gives None for a post that the bot would answer with a question."""
    for name in position.aliases:
        position.seat(name)  # Refuses an unknown player.
    roster = Roster(tuple((name, *position.aliases.get(name, ())) for name in position.roles), state.alive)
    for index, entry in enumerate(position.day or []):
        seat = position.seat(entry.by)
        if entry.is_order:
            act = cmd.Act(seat, position.seat_or_none(entry.target))
            yield index, named.order(state, entry, act if entry.carrier is None else replace(act, ability=DAY_KILL))
            continue
        if entry.post is None:
            no_lynch = entry.vote not in position.roles and (entry.vote or "").casefold() == NO_LYNCH_WORDS
            yield index, cmd.Vote(seat, NO_LYNCH if no_lynch else position.seat_or_none(entry.vote))
            continue
        post = read_post(entry.post, roster)
        match post.vote or post.uncast:
            case None:
                pass
            case Found(target):
                yield index, cmd.Vote(seat, target)
            case Nobody():
                yield index, cmd.Vote(seat, NO_LYNCH)
            case Unclear():
                yield index, None
            case _:
                yield index, cmd.Vote(seat, None)


def _answer(position: Position, start: State, events: list[ev.Event], end: State, refused: list[int]) -> dict[str, Any]:
    names = list(position.roles)
    news = [event.news for event in events if isinstance(event, ev.TeamLearned)]
    results: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, ev.Learned):
            results.setdefault(names[event.seat], []).append(result_text(event.finding, names.__getitem__))
    answer: dict[str, Any] = {
        "deaths": {names[flip.seat]: flip.label for flip in end.flips[len(start.flips) :]},
        "results": {name: "; ".join(texts) for name, texts in results.items()},
        "mafia": [line for item in news for line in _news_lines(item, names)],
        "stock": {names[seat]: amount for seat, amount in full_view(end).stock.items()},
        "last_gasp": sorted(names[seat] for seat in end.gasps),
        "refused": refused,
        "winner": end.outcome.side if end.outcome else None,
    }
    if end.outcome and any(side.wins in ("lynched", "survives") for side in end.setup.sides.values()):
        answer["winners"] = [names[seat] for seat in end.outcome.winners]
    if end.setup.has_named_roles:
        answer |= named.answer(names, end, list(answer["deaths"]), results)
    if position.day is not None:
        votes = reduce(evolve, (it for it in events if isinstance(it, ev.Voted | ev.VoteDropped)), start).votes
        answer["votes"] = {names[by]: NO_LYNCH_WORDS if on == NO_LYNCH else names[on] for by, on in votes.items()}
    return answer


def _news_lines(news: Leak | Feed, names: list[str]) -> list[str]:
    if isinstance(news, Leak):
        return sorted((names[seat] for seat in news.seats), key=alphabetical)
    text = result_text(news, names.__getitem__)
    return [text if news.target is None else f"{names[news.target]}: {text}"]
