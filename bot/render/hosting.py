"""Messages about what hosts do: the log, petitions, undo, and the posts that open and close a game's record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.render.markup import Md, bold, count, escape, lines, listing, paragraphs
from bot.render.message import Message
from bot.render.scene import Scene, phase_name
from bot.render.secrets import headline
from bot.render.town import flip_text
from engine.facts import Flip, Phase
from engine.views import FullView

_CAN = {"hidden": "cannot see", "read": "can read", "write": "can write in"}


@dataclass(frozen=True, slots=True)
class UndoPreview:
    back_to: Phase
    flips: list[Flip]
    moves: int
    town_has_seen: bool
    results_seen: list[int]
    team_has_seen: bool
    gasped: list[int]
    spoiled: list[int]
    silenced: list[int]
    unsent: int
    length: str


@dataclass(frozen=True, slots=True)
class Tally:
    agreed: list[int]
    needed: int
    nameless: bool
    carried: bool


def intervention(host: Md | None, tool: str, subjects: Sequence[Md], detail: Md | None, approved: bool) -> str:
    who = bold(host) if host else "Last Gasp"
    about = f" · {listing(map(bold, subjects), 'for')}" if subjects else ""
    return lines(f"🛠️ {who}: {escape(tool)}{about}{', with a majority' if approved else ''}", detail)


def petition(scene: Scene, key: str, request: str, tally: Tally) -> Message:
    heading = f"Agreed ({len(tally.agreed)} of {tally.needed})"
    state = "It lapses when this phase ends."
    if len(tally.agreed) >= tally.needed:
        state = "✅ The majority agrees." if tally.carried else "That is a majority now. **Agree** carries it out."
    body = paragraphs(
        request,
        f"**{heading}**" if tally.nameless else f"**{heading}:** {scene.roll(tally.agreed) or 'nobody yet'}",
        state,
    )
    buttons = () if tally.carried else (scene.move("Agree", "agree", key, "success"),)
    return Message(title="A request", body=body, buttons=buttons)


def closed_petition(request: str) -> Message:
    return Message(title="A request", body=paragraphs(request, "It is closed, because things have changed since."))


def undo_preview(scene: Scene, undo: UndoPreview) -> Message:
    taken_back = lines(
        f"**This goes back to {phase_name(undo.back_to)}, with about {undo.length} on the clock.**",
        *(f"- {scene.name(flip.seat)} lives again." for flip in undo.flips),
        f"- Votes and orders since then will be dropped: {undo.moves}." if undo.moves else "",
        f"- Still silenced, and disqualified at the deadline unless you pardon them: {scene.roll(undo.silenced)}."
        if undo.silenced
        else "",
        f"- {count(undo.unsent, 'unsent message')} will be cancelled." if undo.unsent else "",
    )
    seen = lines(
        *(
            f"- Everyone saw {scene.name(flip.seat)} {f'flip as {flip_text(flip)}' if flip.label else 'die'}."
            for flip in undo.flips
            if undo.town_has_seen
        ),
        "- Everyone saw that nobody died." if undo.town_has_seen and not undo.flips else "",
        f"- Night results reached {scene.roll(undo.results_seen)}." if undo.results_seen else "",
        "- The Mafia got their news of the night." if undo.team_has_seen else "",
        f"- A last gasp was posted for {scene.roll(undo.gasped)}." if undo.gasped else "",
        f"- {scene.roll(undo.spoiled)} could see secrets while dead, and should be replaced." if undo.spoiled else "",
    )
    body = paragraphs(taken_back, lines("**What cannot be unseen**", seen or "Nothing yet."))
    return Message(title="Undo?", body=body, tone="alert")


def undone(scene: Scene, revived: Sequence[int], silenced: Sequence[int]) -> Message:
    body = lines(
        f"A host has taken the game back to {phase_name(scene.phase)}. What happened since no longer counts.",
        f"Alive again: {scene.roll(revived)}." if revived else "",
        f"🤐 Silenced for an edit, and disqualified at the deadline unless pardoned: {scene.roll(silenced)}."
        if silenced
        else "",
    )
    return Message(title="↩️ Undone", body=body, tone="alert")


def commitment(scene: Scene, seed_hash: str) -> Message:
    seats = ", ".join(f"{seat}. {scene.named(seat)}" for seat in range(len(scene.names)))
    body = paragraphs(
        f"**Seats:** {seats}",
        f"**Hash of the secret seed:** `{seed_hash}`",
        "The roles follow from these seats and that seed. The seed is shown at the end, so that anyone can check.",
    )
    return Message(title="Before the draw", body=body)


def closing(scene: Scene, view: FullView, votes: int, seed: str) -> Message:
    public = view.public
    ending = headline(public.setup, public.outcome) if public.outcome else ""
    facts = (count(public.phase.number, "day"), count(votes, "vote"), count(len(public.flips), "death"))
    body = paragraphs(
        f"**{ending}**, after {listing(facts)}.",
        "Open the **report** in a browser for the whole story. "
        "`lastgasp verify` checks the **record** against the rules, and against the hash posted before the draw.",
        f"**Seed:** `{seed}`",
    )
    return Message(
        title="📜 The story of the game",
        body=body,
        tone="good",
        buttons=(scene.button("Rematch", "rematch", style="primary"),),
    )


def practice_summary(scene: Scene, sights: Sequence[tuple[str, dict[str, Any]]]) -> Message:
    """`sights` has, by phase and channel, what Discord gave any member and what it gave the host's own seat."""
    last_of_phase = dict(sights)
    blocks = []
    for column, who in enumerate(("A member who is not playing", "A player in your seat")):
        phases_by_access: dict[str, list[str]] = {}
        for phase, levels in last_of_phase.items():
            groups = {
                can: [kind for kind, pair in levels.items() if pair[column] == level] for level, can in _CAN.items()
            }
            access = "; ".join(f"{can} {listing(kinds)}" for can, kinds in reversed(groups.items()) if kinds)
            phases_by_access.setdefault(access, []).append(phase)
        blocks.append(lines(f"**{who}**", *(f"- {', '.join(when)}: {what}" for what, when in phases_by_access.items())))
    body = paragraphs(
        "Owners and administrators see through every lock. This is what Discord gave an ordinary member.", *blocks
    )
    button = scene.button("Delete this practice game", "delete-practice", style="danger")
    return Message(title="Who could see what", body=body, buttons=(button,))
