"""`/history`, `/iso` and `/activity`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.catalogue import commas, say
from bot.render.context import RenderContext
from bot.render.message import Message
from bot.render.text.markup import NOTHING, Md, join, lines, link, paragraphs, shorten
from bot.render.text.quoting import quote
from bot.render.text.times import duration, relative

# Each page fits one embed, with the longest names and text, unless it holds posts that town can no longer read.
VOTES_PER_PAGE = 12
POSTS_PER_PAGE = 5
EXCERPT = 250


@dataclass(frozen=True, slots=True)
class PastVote:
    day: int
    voter: int
    target: int | None
    receipt: int | None


@dataclass(frozen=True, slots=True)
class PastPost:
    message_id: int
    texts: Sequence[tuple[int, str]]
    """The first and each edit, with its time."""
    deleted: bool
    earlier_holder: Md = NOTHING
    """Its author, if they have since been replaced."""


@dataclass(frozen=True, slots=True)
class Activity:
    seat: int
    today: int
    total: int
    last_post_at: int | None
    prods: int
    away_until: int | None
    prods_in_all: int = 0


def history(render: RenderContext, votes: Sequence[PastVote], whose: int | None, page: int) -> Message:
    rows = []
    for vote in votes:
        day = say("phase.day", number=vote.day)
        day = link(day, render.link(vote.receipt)) if vote.receipt else day
        if vote.target is None:
            rows.append(say("history.unvote", day=day, voter=render.name(vote.voter)))
        else:
            rows.append(say("history.vote", day=day, voter=render.name(vote.voter), target=render.name(vote.target)))
    title = say("history") if whose is None else say("history.by", name=render.named(whose))
    return _paged(render, title, rows or [say("history.none")], VOTES_PER_PAGE, "history", whose, page)


def iso(render: RenderContext, seat: int, posts: Sequence[PastPost], page: int) -> Message:
    rows = []
    for number, post in enumerate(posts, 1):
        name = say("iso.deleted" if post.deleted else "iso.post", number=number)
        name = name if post.deleted else link(name, render.link(post.message_id))
        for version, (at, text) in enumerate(post.texts, 1):
            by = post.earlier_holder and say("iso.by", name=post.earlier_holder)
            head = join(" · ", (name, by, say("iso.edited") if version > 1 else "", relative(at)))
            is_in_town = version == len(post.texts) and not post.deleted
            words = " ".join(text.split())
            rows.append(lines(head, quote(shorten(words, EXCERPT) if is_in_town else words)))
    title = say("iso", name=render.named(seat))
    return _paged(render, title, rows or [say("iso.none")], POSTS_PER_PAGE, "iso", seat, page)


def activity(render: RenderContext, rows: Sequence[Activity], patience: int, post_rules: Md) -> Message:
    entries = []
    for row in rows:
        facts = [
            say("activity.posts", name=render.name(row.seat), today=row.today, total=row.total),
            say("activity.last", when=relative(row.last_post_at)) if row.last_post_at else NOTHING,
            say("activity.prods", prods=row.prods) if row.prods else NOTHING,
            say("activity.tally", prods=row.prods_in_all) if row.prods_in_all else NOTHING,
            say("activity.away", when=relative(row.away_until)) if row.away_until else NOTHING,
        ]
        entries.append(commas(facts))
    rule = say("activity.rule", length=duration(patience)) if patience else NOTHING
    return Message(title=say("activity"), body=paragraphs(lines(*entries), lines(rule, post_rules)))


def _paged(
    render: RenderContext, title: Md, rows: list[Md], size: int, action: str, seat: int | None, page: int
) -> Message:
    """Page -1 is the last."""
    last = (len(rows) - 1) // size
    page = last if page < 0 else min(page, last)
    # Two buttons may not share a control, so where a jump is a single step, the arrow replaces it.
    targets = {0: "first-page", last: "last-page"} | {page - 1: "previous-page", page + 1: "next-page"}
    buttons = tuple(
        render.button(action, f"{'' if seat is None else seat}.{to}", label=key)
        for to, key in sorted(targets.items())
        if 0 <= to <= last and to != page
    )
    body = lines(*rows[page * size : (page + 1) * size])
    return Message(title=say("paged", title=title, page=page + 1, pages=last + 1), body=body, buttons=buttons)
