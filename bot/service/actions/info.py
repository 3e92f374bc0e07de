"""Questions that change nothing."""

from dataclasses import replace

from bot.render import reading_back, refusals, rules, town
from bot.render import seat as seat_text
from bot.render.catalogue import say
from bot.render.markup import NOTHING, Md, bold, paragraphs
from bot.render.message import Message, note
from bot.service import library, offer, registry, vacancies
from bot.service.mail import RECEIPT
from bot.service.platform import id_time
from bot.service.registry import action, free_action, live, playing, running
from bot.service.table import Table
from bot.service.turn import DeniedError, Reply, Turn
from engine import events as ev
from engine.commands import RefusedError, Why
from engine.reading.naming.names import match_name
from engine.reading.roster import Found
from engine.setup import Setup
from engine.views import public_view, seat_view, told

MOST_BUTTONS = 25


@free_action("help")
def show_help(turn: Turn) -> Reply:
    return Message(title=say("help.title"), body=say("help", reads_messages=turn.options.reads_messages))


@free_action("setups")
def setups(turn: Turn) -> Reply:
    listed = rules.setups(offer.setups(turn))
    # `/rules` still reaches those that get no button.
    return replace(listed, buttons=listed.buttons[:MOST_BUTTONS])


def _rules_and_cards(setup: Setup, differences: list[Md], pace: Md = NOTHING) -> Message:
    post, cards = rules.rules(setup, differences), rules.every_card(setup)
    return replace(post, body=paragraphs(pace, post.body, bold(cards.title), cards.body))


@free_action("setup-rules", control=True)
def setup_rules(turn: Turn, name: str) -> Reply:
    return _rules_and_cards(library.load(offer.source(turn, name)), [])


@action("rules", live, control=True)
def game_rules(t: Table) -> Reply:
    return _rules_and_cards(t.setup, t.settings.differences(), t.settings.pace())


@free_action("any-rules")
def any_rules(turn: Turn) -> Reply:
    return registry.run(turn, game_rules() if registry.find_games(turn, live) else setups())


@action("role", playing, control=True)
def role(t: Table) -> Reply:
    results = told(t.state, (event for _, event in t.history()), t.me)
    return seat_text.dossier(t.scene, seat_view(t.state, t.me), results)


@action("status", live, control=True)
def status(t: Table) -> Reply:
    if t.game.status == "signup":
        return note("status-signup", joined=len(t.queue), sizes=rules.sizes_text(t.setup), town=t.scene.room("town"))
    _require_started(t)
    return town.status(t.scene, public_view(t.state), vacancies.open_seats(t))


def _require_started(t: Table) -> None:
    if not t.game.sequence:
        raise RefusedError(Why.NOT_STARTED if t.live else Why.GAME_OVER)


def _anyone(t: Table, name: str) -> int:
    """The dead can be read back too."""
    _require_started(t)
    match = match_name(name, replace(t.roster, alive=frozenset(range(len(t.seats)))))
    if not isinstance(match, Found):
        raise DeniedError(refusals.unclear(t.scene, match))
    return match.seat


@action("history-name", running)
def history_of(t: Table, name: str | None = None) -> Reply:
    return history.run(t, f"{_anyone(t, name) if name else ''}.-1")


@action("history", running, control=True)
def history(t: Table, value: str) -> Reply:
    """`value` is a seat, or nothing for everyone, and after a dot the page. -1 is the last page."""
    _require_started(t)
    whose, _, page = value.partition(".")
    sent = t.store.outbox.sent_to(t.game.id, "town")
    receipts = [(row.sequence or 0, row.message_id) for row in sent if (row.tag or "").startswith(RECEIPT)]
    votes, day = [], 0
    for sequence, event in t.history():
        if isinstance(event, ev.PhaseBegan):
            day = event.phase.number
        elif isinstance(event, ev.Voted) and whose in ("", str(event.seat)):
            receipt = next((message_id for last, message_id in receipts if last >= sequence), None)
            votes.append(reading_back.PastVote(day, event.seat, event.target, receipt))
    return reading_back.history(t.scene, votes, int(whose) if whose else None, int(page))


@action("iso-name", running)
def iso_of(t: Table, name: str) -> Reply:
    return iso.run(t, f"{_anyone(t, name)}.0")


@action("iso", running, control=True)
def iso(t: Table, value: str) -> Reply:
    _require_started(t)
    seat, page = map(int, value.split("."))
    posts = t.store.texts.town_posts_by(t.game.id, seat)
    entries = [
        reading_back.PastPost(post.message_id, id_time(post.message_id), post.text, post.deleted) for post in posts
    ]
    return reading_back.iso(t.scene, seat, entries, page)
