"""`/history`, `/iso` and `/activity`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.markup import count, lines, paragraphs, quote, relative, shorten
from bot.render.message import Message
from bot.render.scene import Scene

# Each page fits one embed, with the longest names and text.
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
    at: int
    text: str
    deleted: bool


@dataclass(frozen=True, slots=True)
class Activity:
    seat: int
    today: int
    total: int
    last_post_at: int | None
    prods: int
    away_until: int | None


def history(scene: Scene, votes: Sequence[PastVote], whose: int | None, page: int) -> Message:
    rows = []
    for vote in votes:
        what = "unvotes" if vote.target is None else f"→ {scene.name(vote.target)}"
        day = f"[Day {vote.day}]({scene.link(vote.receipt)})" if vote.receipt else f"Day {vote.day}"
        rows.append(f"{day} · {scene.name(vote.voter)} {what}")
    title = "Votes" if whose is None else f"Votes by {scene.named(whose)}"
    return _paged(scene, title, rows or ["No votes yet."], VOTES_PER_PAGE, "history", whose, page)


def iso(scene: Scene, seat: int, posts: Sequence[PastPost], page: int) -> Message:
    rows = [
        (f"🗑️ Post {number}, deleted" if post.deleted else f"[Post {number}]({scene.link(post.message_id)})")
        + f" · {relative(post.at)}\n"
        + quote(shorten(" ".join(post.text.split()), EXCERPT))
        for number, post in enumerate(posts, 1)
    ]
    return _paged(scene, f"Posts by {scene.named(seat)}", rows or ["No posts yet."], POSTS_PER_PAGE, "iso", seat, page)


def activity(scene: Scene, rows: Sequence[Activity], patience: str | None) -> Message:
    entries = []
    for row in rows:
        parts = [f"{row.today} today", f"{row.total} in all"]
        parts += [f"last {relative(row.last_post_at)}"] if row.last_post_at else []
        parts += [f"👋 {count(row.prods, 'prod')}"] if row.prods else []
        parts += [f"🏖️ back {relative(row.away_until)}"] if row.away_until else []
        entries.append(f"{scene.name(row.seat)}: {', '.join(parts)}")
    rule = f"{patience} of daytime without a post or a vote gets a prod." if patience else ""
    return Message(title="Posts in town", body=paragraphs(lines(*entries), rule))


def _paged(scene: Scene, title: str, rows: list[str], size: int, action: str, seat: int | None, page: int) -> Message:
    """Page -1 is the last."""
    last = (len(rows) - 1) // size
    page = last if page < 0 else min(page, last)
    # Two buttons may not share a control, so where a jump is a single step, the arrow replaces it.
    targets = {0: "First", last: "Last"} | {page - 1: "◀ Back", page + 1: "Next ▶"}
    buttons = tuple(
        scene.button(label, action, f"{'' if seat is None else seat}.{to}")
        for to, label in sorted(targets.items())
        if 0 <= to <= last and to != page
    )
    body = lines(*rows[page * size : (page + 1) * size])
    return Message(title=f"{title} · page {page + 1} of {last + 1}", body=body, buttons=buttons)
