"""Awards come from what really happened."""

from engine.awards import Award, Suspicion, awards
from engine.commands import Act, OrderKill, Vote
from engine.facts import Phase
from engine.state import new_game
from tests.engine.hosted.tables import A, B, C, D, E, F, G, H, day

CAST = "Town Doctor, Town Bodyguard, Mafia Goon"
"""C and H are the Mafia."""


def earned(game, *suspicions):
    return awards(new_game(game.state.setup, game.state.players, bytes.fromhex(game.state.seed)), game.log, suspicions)


def test_the_best_voter_has_most_final_votes_on_the_enemy_and_was_first():
    game = day(CAST)
    for vote in (Vote(A, C), Vote(A, D), Vote(H, C), Vote(E, C), Vote(D, C)):
        game.do(vote)
    game.end_phase()
    assert earned(game) == [Award("voter", (E,), 1)]


def test_a_save_counts_only_if_it_stopped_a_kill():
    game = day(CAST)
    game.end_phase()
    for order in (Act(A, D), Act(B, E), OrderKill(C, D)):
        game.do(order)
    game.end_phase()
    assert earned(game) == [Award("save", (A,), 1)]
    game.end_phase()
    for order in (Act(A, D), Act(B, E), OrderKill(C, E)):
        game.do(order)
    game.end_phase()
    assert earned(game) == [Award("save", (A, B), 1)]


def test_the_mafia_win_no_guess_and_an_award_that_many_would_share_is_not_given():
    game, night = day(CAST), Phase("night", 1)
    game.end_phase()
    guesses = [Suspicion("guess", night, seat, target) for seat, target in ((H, C), (D, C), (E, A))]
    assert earned(game, *guesses) == [Award("guess", (D,), 1)]
    assert earned(game, *(Suspicion("bet", night, seat, C) for seat in (D, E, F, G))) == []
