"""Every acknowledged input is stored once, no refused one is, and what was typed in time counts."""

DISCORD_EPOCH = 1420070400000
LATENESS = 6000
"""How long after its deadline a busy bot may resolve a phase, in milliseconds."""


def is_acknowledged(entry):
    """A vote that is sent again, after its first answer was lost, is accepted and changes nothing."""
    answer = entry.ask.answer.text if entry.ask and entry.ask.answer else ""
    return "✅" in answer or "You are already voting" in answer


def check_inputs(ledger, records):
    for input_id, commands in records.commands_by_input.items():
        if input_id and len(commands) > 1:
            yield f"input {input_id} was carried out {len(commands)} times"
    periods = {game_id: game.periods for game_id, game in records.games.items()}
    for entry in ledger.inputs:
        game, commands = records.games[entry.game_id], records.commands_by_input.get(entry.id)
        if entry.ask:
            fault = _judge_interaction(entry, game, commands)
        else:
            fault = _judge_message(entry, game, commands, periods[entry.game_id], ledger, records)
        fault = fault or (commands and entry.target and _judge_target(entry, game, commands[0]))
        if fault:
            yield f"{game}: the {entry.kind} {entry.id} in {entry.phase or 'the sign-up'} {fault}"


def _judge_interaction(entry, game, commands):
    if entry.kind == "join":
        joined = any(person.user_id == entry.user_id and (person.queued or person.played) for person in game.people)
        return "was acknowledged, and is lost" if is_acknowledged(entry) and not joined else None
    if is_acknowledged(entry):
        return None if commands else "was acknowledged, and is lost"
    return "was refused, and counted" if commands and entry.ask.answer else None


def _judge_message(entry, game, commands, periods, ledger, records):
    if game.row.ended_at and not _came_in_time(entry, periods[-1]):
        return None
    if entry.id not in records.handled:
        return "was typed, and never read"
    post = records.posts.get(entry.id)
    if entry.channel and not post and entry.id not in ledger.removed:
        return "was typed, and is neither stored nor removed"
    if post and (post.edited_text or post.text) != ledger.texts[entry.id] and not game.row.ended_at:
        return "was edited, and the edit is lost"
    period = next((period for period in periods if period.name == entry.phase), None)
    if period is None or not _came_in_time(entry, period):
        return None
    return None if (post if entry.kind == "chat" else commands) else "was typed in time, and is lost"


def _came_in_time(entry, period):
    if period.ended is None:
        return True
    if period.ended_by and period.ended_by.input_id:
        return entry.id <= period.ended_by.input_id
    return (entry.id >> 22) + DISCORD_EPOCH < period.ended.at - LATENESS


def _judge_target(entry, game, command):
    target = next(seat.number for seat in game.seats if seat.name == entry.target)
    sender = next(seat.number for seat in game.seats if seat.user_id == entry.user_id)
    if (command.data["seat"], command.data["target"]) != (sender, target):
        return "is stored wrongly"
    if command.kind == "Vote":
        votes = (e.data for e in game.events[: command.after + 1] if e.kind == "Voted" and e.data["seat"] == sender)
        if [None, *(vote["target"] for vote in votes)][-1] != target:
            return "is not among the game's events"
    return None
