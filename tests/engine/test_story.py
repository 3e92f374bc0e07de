from bot.service.settings import library
from engine import commands as cmd
from engine.facts import Leak, Phase, Reason, Verdict
from engine.game import play
from engine.state import new_game
from engine.story import chapters


def test_a_log_is_retold_phase_by_phase():
    start = state = new_game(library.load(library.source("two-uc")), 20, b"seed")
    log = []

    def do(at, command):
        nonlocal state
        ruling = play(state, command)
        state = ruling.state
        log.extend((at, event) for event in ruling.events)

    do(10, cmd.Start())
    do(20, cmd.EndPhase())
    seat = {role: seat for seat, role in state.roles.items()}
    civ, medic, vigilante, goon = seat["civilian"], seat["medic"], seat["vigilante"], seat["mafia"]
    do(21, cmd.Vote(goon, medic))
    do(22, cmd.Vote(civ, goon))
    do(23, cmd.Suspend(civ))
    do(24, cmd.Pardon(civ))
    do(25, cmd.Vote(civ, None))
    do(30, cmd.EndPhase())
    do(31, cmd.Act(seat["dumb-uc"], goon))
    do(40, cmd.EndPhase())
    do(41, cmd.Vote(goon, civ))
    do(50, cmd.Conclude())

    pregame, day, night, last = chapters(start, log)
    assert [(c.phase, c.began_at, c.ended_at, len(c.alive), c.resolved) for c in (pregame, day, night, last)] == [
        (Phase("pregame"), 10, 20, 20, False),
        (Phase("day", 1), 20, 30, 20, False),
        (Phase("night", 1), 30, 40, 19, True),
        (Phase("day", 2), 40, 50, 19, False),
    ]
    assert day.votes == [(21, goon, medic), (22, civ, goon), (25, civ, None)]
    alone, both = {goon: medic}, {goon: medic, civ: goon}
    assert day.counts == [(21, alone), (22, both), (23, alone), (24, both), (25, alone)]
    assert (day.verdict, last.verdict, last.counts) == (Verdict("plurality", medic), None, [(41, {goon: civ})])
    assert [(flip.seat, reason) for flip, reason in day.deaths] == [(medic, Reason("lynched"))]
    assert day.stock == [(vigilante, 1, Reason("special-flipped", {"flip": "Medic"}))]
    assert ([deed.finding.text for deed in night.deeds], night.news) == (["INNOCENT"], [Leak(1, (goon,))])


def test_a_log_of_one_phase_ends_when_it_began():
    start = new_game(library.load(library.source("corruption")), 9, b"seed")
    (chapter,) = chapters(start, [(7, event) for event in play(start, cmd.Start()).events])
    assert (chapter.began_at, chapter.ended_at) == (7, 7)
