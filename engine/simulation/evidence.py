"""What results say about who is a threat. It reads only the setup, the flips and the results themselves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import prod
from statistics import fmean

from engine.effects.gunsmith import GUN, NO_GUN, Gunsmith, has_gun
from engine.effects.investigate import NOT_VANILLA_TOWN, VANILLA_TOWN, VISITED_BY, VISITED_SOMEONE
from engine.effects.investigation import VANILLA, VISITED, VISITED_NOBODY, Answer, Investigation
from engine.effects.named.question import ANSWERS, Question
from engine.facts import Finding
from engine.setup import Investigate, PicksPregame, Role, Setup
from engine.setup.pregame import all_picks, variants
from engine.simulation.repertoire import is_known
from engine.views import PublicView

_DOUBT = 1e-6
"""Keeps two certainties that contradict each other from dividing by zero."""
_OF_VISITS = {"visit": VISITED, "any-visit": VISITED_SOMEONE, "visitors": VISITED_BY}
"""The answers about a night's visits that say something of a role."""


@dataclass(frozen=True, slots=True)
class Report:
    """One player's card and results."""

    seat: int
    card: str
    findings: tuple[Finding, ...]


class Odds:
    """How common each role is at one size of a setup, and what results imply given that."""

    def __init__(self, setup: Setup, players: int, cards: Sequence[str] | None = None) -> None:
        """`cards` is the line-up, where everyone is shown it."""
        self._setup = setup
        dealt = _expected_counts(setup, players, cards)
        fates = [variants(setup, picks) for picks in all_picks(setup)] or [{}]
        counts: dict[str, float] = defaultdict(float)
        for becomes in fates:
            for role, count in dealt.items():
                counts[becomes.get(role, role)] += count
        self._shares = {role: count / sum(counts.values()) for role, count in counts.items()}
        threats = setup.threats
        self._threats = frozenset(key for key, role in setup.roles.items() if role.side in threats)
        self._base = self._share(self._threats)
        self._threats_dealt = self._base * players
        self._by_flip: dict[str, set[str]] = {}
        for key in setup.roles:
            self._by_flip.setdefault(setup.flip_of(setup.roles[key])[0], set()).add(key)
        self._consistent: dict[tuple[str, str | None, str, bool], frozenset[str]] = {}
        self._sources: dict[tuple[str, str | None, str], Investigation | None] = {}

    def threats_left(self, public: PublicView) -> float:
        """How many threats are alive: an estimate, where the deal or the flips leave it open."""
        gone = sum(self._chance(self._behind(flip.label)) for flip in public.flips)
        return max(1, self._threats_dealt - gone)

    def suspicion(self, public: PublicView, reports: Iterable[Report], trusted: Iterable[int]) -> dict[int, float]:
        """For each living player, roughly the chance that they are a threat."""
        base = _odds(self._base)
        odds = dict.fromkeys(public.alive, base)
        for report in reports:
            for seat, chance in self._weigh(public, report).items():
                odds[seat] *= _odds(chance) / base
        known = {seat: float(card in self._threats) for seat, card in public.announced.items()}
        known |= dict.fromkeys(trusted, 0.0)
        chances = {seat: known.get(seat, value / (1 + value)) for seat, value in odds.items()}
        scale = self.threats_left(public) / (sum(chances.values()) or 1)
        return {seat: round(chance * scale, 4) for seat, chance in chances.items()}

    def _weigh(self, public: PublicView, report: Report) -> dict[int, float]:
        """Bayes' rule over each role that the reporter's card may hide, with flips to check them against."""
        flipped = {flip.seat: self._behind(flip.label) for flip in public.flips}
        worlds = []
        for key, share in self._shares.items():
            if self._setup.card_of(key) != report.card or key not in flipped.get(report.seat, (key,)):
                continue
            possible: dict[int, frozenset[str]] = {}
            for finding in report.findings:
                for seat, roles in self._clues(public, key, finding):
                    possible[seat] = possible.get(seat, roles).intersection(roles, flipped.get(seat, roles))
            worlds.append((share * prod(map(self._share, possible.values())), possible))
        worlds = [(weight, possible) for weight, possible in worlds if weight]
        total = sum(weight for weight, _ in worlds)
        named = {seat for _, possible in worlds for seat in possible if seat not in flipped}
        return {
            seat: sum(weight * self._chance(possible.get(seat, self._shares)) for weight, possible in worlds) / total
            for seat in named
        }

    def _clues(self, public: PublicView, holder: str, finding: Finding) -> Iterator[tuple[int, frozenset[str]]]:
        """A player, and the roles that they could have if the result is that of `holder`."""
        setup = self._setup
        if finding.greeting:
            sides = [key for key, side in setup.sides.items() if side.name == finding.text]
            yield finding.target, frozenset(key for key, role in setup.roles.items() if role.side in sides)
            return
        if (heard := (holder, finding.code, finding.text)) not in self._sources:
            self._sources[heard] = _source(setup, setup.roles[holder], finding)
        action = self._sources[heard]
        if action is None or finding.text in (action.when_held, action.when_spoiled):
            return
        victims = [flip.seat for flip in public.flips if flip.how == "night" and flip.phase.number == finding.night]
        if isinstance(action, Investigate) and action.reads == "visitors":
            if finding.target in victims and finding.named is not None and not finding.others:
                yield finding.named, frozenset(key for key, role in setup.roles.items() if setup.can_kill(role))
            return
        case = holder, finding.code, finding.text, finding.named in victims
        if case not in self._consistent:
            fits = (key for key, role in setup.roles.items() if _could_give(setup, action, role, finding, case[-1]))
            self._consistent[case] = frozenset(fits)
        yield finding.target, self._consistent[case]

    def _behind(self, flip: str) -> set[str]:
        """The roles that a flip may show. That of a player who changed sides could be any."""
        return self._by_flip.get(flip) or set(self._setup.roles)

    def _share(self, roles: Iterable[str]) -> float:
        # In a fixed order, since the last digit of a sum must not differ between processes.
        return sum(self._shares.get(role, 0) for role in sorted(roles))

    def _chance(self, roles: Iterable[str]) -> float:
        pool = frozenset(roles)
        return self._share(pool & self._threats) / (self._share(pool) or 1)


def _expected_counts(setup: Setup, players: int, cards: Sequence[str] | None) -> dict[str, float]:
    """How many of each role are dealt on average, up to a common factor."""
    deal = setup.deal_for(players)
    line_ups = deal.line_ups
    # A pre-game choice changes the cards, which then match no line-up of the deal.
    if cards is not None and setup.pregame is None:
        shown = sorted(cards)
        line_ups = [it for it in line_ups if sorted(map(setup.card_of, deal.filled(it.roles, players))) == shown]
    counts: dict[str, float] = defaultdict(float)
    for line_up in line_ups:
        for role in deal.filled(line_up.roles, players):
            counts[role] += line_up.chance * deal.ways if deal.draws else 1
    if isinstance(pregame := setup.pregame, PicksPregame):
        drawn = deal.ways * fmean(pregame.drawn(len(picks)) for picks in all_picks(setup))
        counts[deal.fill] -= drawn
        for role in pregame.pool:
            counts[role] += drawn / len(pregame.pool)
    return counts


def likeliest(chances: dict[int, float], among: Sequence[int]) -> list[int]:
    most = max(chances[seat] for seat in among)
    return [seat for seat in among if chances[seat] == most]


def _odds(chance: float) -> float:
    return (chance + _DOUBT) / (1 - chance + _DOUBT)


def _source(setup: Setup, holder: Role, finding: Finding) -> Investigation | None:
    """Which of a role's investigations a result came from."""
    if holder.named is None:
        return holder.action if isinstance(holder.action, Investigate | Gunsmith) else None
    effects = (ability.effect for ability in holder.abilities.values() if is_known(ability))
    return next((it for it in effects if isinstance(it, Investigation) and _has_answer(setup, it, finding)), None)


def _has_answer(setup: Setup, effect: Investigation, finding: Finding) -> bool:
    if isinstance(effect, Investigate) and effect.reads in _OF_VISITS:
        return _OF_VISITS[effect.reads].matches(finding)
    return any(_could_give(setup, effect, role, finding, False) for role in setup.roles.values())


def _seen_side(setup: Setup, role: Role) -> str:
    if role.has_trait("godfather"):
        return setup.town
    return setup.threats[0] if role.has_trait("miller") else role.shown_as or role.side


def _answer(setup: Setup, action: Investigation, role: Role) -> Answer:
    """Of a question about the card, or of a Gunsmith."""
    if not isinstance(action, Question):
        return GUN if has_gun(setup, [role], role.side, role.group) else NO_GUN
    is_hidden = action.asks == "werewolf" and role.has_trait("godfather")
    return ANSWERS[action.asks][is_hidden or not action.holds_for(setup, role, role.side)]


def _could_give(setup: Setup, action: Investigation, role: Role, finding: Finding, named_a_victim: bool) -> bool:
    if action.false_result == "vanilla":
        return VANILLA.matches(finding)
    if action.false_result == "victim":
        return named_a_victim or VISITED_NOBODY.matches(finding)
    if not isinstance(action, Investigate):
        return _answer(setup, action, role).matches(finding)
    match action.reads:
        case "side" | "apparent-side":
            seen = _seen_side(setup, role) if action.reads == "apparent-side" else role.side
            return finding.text == setup.verdicts(action)[seen]
        case "role" | "card":
            read = setup.roles[role.card] if role.card and action.reads == "card" else role
            return VANILLA.matches(finding) if setup.is_vanilla(read) else finding.text == setup.reading(read)
        case "vanilla-town":
            is_plain = role.side == setup.town and setup.is_vanilla(role)
            return (VANILLA_TOWN if is_plain else NOT_VANILLA_TOWN).matches(finding)
        case _ if VISITED_NOBODY.matches(finding):
            return True
        case _ if VISITED.matches(finding) != (action.reads == "visit"):
            return False
        case _:
            visits = any(ability.when == "night" for ability in role.abilities.values())
            return setup.can_kill(role) or (visits and not named_a_victim)
