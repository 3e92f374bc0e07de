"""What a seat, a team and the hosts can see of a game of named roles."""

from engine.commands import Act, OrderKill, Remove, SetFallback, Start, Why
from engine.facts import TeamOrder
from engine.rules.chats import rooms, spare_rooms
from engine.setup.loading import parse_setup
from engine.views import ChatView, Secrets, full_view, seat_view, team_view
from tests.support import games as g
from tests.support.named import compiled
from tests.support.seated import seated

GOON = 8


def secrets(game, seat):
    return seat_view(game.state, seat).secrets


def named(game, seat):
    return {key: power.named for key, power in secrets(game, seat).powers.items()}


def test_a_trait_is_not_among_a_players_secrets():
    assert secrets(seated("Bulletproof"), 0) == Secrets("town", {}, (), False, None, (), False, (), None, False, (), ())


def test_a_power_shows_its_standing_order():
    game = seated("Bus Driver")
    assert named(game, 0) == {"bus-driver": None}
    game.do(Act(0, 2, 1))
    assert named(game, 0) == {"bus-driver": (2, 1)}
    game.do(Act(0, None))
    assert named(game, 0) == {"bus-driver": ()}
    game.do(Remove(0))
    assert named(game, 0) == {}


def test_a_choice_is_shown_until_its_target_dies():
    game = seated("Townie, Hunter", "day")
    game.end_phase(Act(1, 0))
    assert named(game, 1) == {"hunter-choice": (0,)}
    game.do(Remove(0))
    assert named(game, 1) == {"hunter-choice": None}


def test_one_day_action_bars_the_others():
    game = seated("Day Cop Day Vigilante", "day")
    game.do(Act(0, 1, ability="cop"))
    assert secrets(game, 0).powers["vigilante"].situation.barred is Why.ACTED_TODAY


def test_a_traitor_knows_the_team_who_know_only_that_there_is_one():
    game = seated("Traitor, Godfather")
    team = team_view(game.state, "mafia")
    assert (secrets(game, 0).known_team, seat_view(game.state, 0).team) == ((1, GOON), None)
    assert (team.members, team.has_traitor, secrets(game, 1).known_team) == ((1, GOON), True, ())
    assert team.targets == [0, 2, 3, 4, 5, 6, 7]


def test_another_teams_traitor_is_not_shown():
    assert team_view(seated("Traitor, Werewolf").state, "werewolves").has_traitor is False


def test_backups_see_what_they_took_over():
    game = seated("Cop, Backup Cop, Universal Backup")
    assert (secrets(game, 1).woken, secrets(game, 2).inherited) == ((), None)
    game.end_phase(OrderKill(GOON, 0))
    assert [it.key for it in secrets(game, 1).woken] == ["cop"]
    assert (secrets(game, 2).inherited, secrets(game, 2).woken) == ("seat-0", ())
    assert named(game, 2) == {"inherited-cop": None}


def test_a_recruit_sees_their_new_side_and_no_powers():
    game = seated("Cult Leader, Cop")
    game.end_phase(Act(0, 1))
    own = secrets(game, 1)
    assert (own.side, own.is_stripped, own.powers) == ("cult", True, {})
    assert [(chat.key, chat.members) for chat in own.chats] == [("cult", (0, 1))]
    assert full_view(game.state).sides[1] == "cult"


def test_a_lyncher_sees_their_mark_and_their_win():
    game = seated("Lyncher", "day")
    mark = secrets(game, 0).mark
    assert (game.state.side(mark), secrets(game, 0).has_won) == ("town", False)
    game.lynch(mark)
    assert secrets(game, 0).has_won is True


def test_only_the_hosts_see_the_love_of_someone_who_died_untold():
    game = seated("Cupid, Lover, Lover")
    game.end_phase(Act(0, 3, 4), OrderKill(GOON, 3))
    assert [secrets(game, seat).lovers for seat in range(5)] == [(), (2,), (1,), (), ()]
    assert [full_view(game.state).secrets[seat].lovers for seat in range(5)] == [(), (2,), (1,), (4,), (3,)]


def test_a_compulsive_player_sees_their_list():
    game = seated("Compulsive Cop, Compulsive Goon, Cop")
    game.do(SetFallback(0, (4, 2)))
    assert secrets(game, 0).fallback == (4, 2)
    assert [seat for seat in range(9) if seat_view(game.state, seat).is_compelled] == [0, 1]


def test_a_chat_is_open_by_day_while_its_encryptor_lives():
    game = seated("Mafia Encryptor", "day")
    assert secrets(game, GOON).chats == (ChatView("mafia", (0, GOON), True, None),)
    game.do(Remove(0))
    assert secrets(game, GOON).chats == (ChatView("mafia", (0, GOON), False, None),)


def test_the_dead_see_neither_later_members_nor_an_open_chat():
    game = seated("Masonizer Encryptor, Mason")
    game.end_phase(Act(0, 2))
    game.lynch(1)
    game.end_phase(Act(0, 3))
    seen = [(chat.members, chat.talks_by_day) for seat in (0, 1) for chat in secrets(game, seat).chats]
    assert seen == [((0, 1, 2, 3), True), ((0, 1, 2), False)]
    assert seat_view(game.state, 1).team.members == (0, 1, 2)


def test_a_team_sees_who_can_carry_its_kill_and_a_dead_member_does_not():
    cast = "Even-Night Goon, Mafia Cop, Mafia Multitasking Cop, Goon"
    game = seated(cast, changes={"night.act_or_kill": True}, players=12)
    game.do(Remove(3), Act(1, 4), Act(2, 4), OrderKill(0, 4, 2))
    team, dead = team_view(game.state, "mafia"), seat_view(game.state, 3).team
    assert (list(team.carries), team.busy, team.carriers(4)) == ([0], (1,), [2, 11])
    assert [team.why_not_carry(seat, 4) for seat in (0, 1, 4)] == [Why.CANNOT_CARRY, Why.ACT_OR_KILL, Why.SELF_TARGET]
    assert team.order == TeamOrder(0, 4, 2)
    assert (dead.order, dead.carries, dead.busy) == (None, {}, ())


def test_each_chat_but_the_mafias_has_a_spare_room_of_its_own():
    setup = parse_setup(compiled("2 Goons; 2 Masons; 2 Neighbors; Neighborizer; 2 Townies"))
    game = g.Game(setup, 9)
    assert (spare_rooms(setup), set(rooms(game.state))) == (3, {"masons", "neighbors"})
    before = rooms(game.state)
    game.do(Start())
    given = rooms(game.state)
    assert sorted(given.values()) == [1, 2, 3]
    assert before.items() < given.items()
    assert team_view(game.state, "masons").room == given["masons"]
    seen = {chat.key: chat.room for seat in range(9) for chat in secrets(game, seat).chats}
    assert seen == given | {"mafia": None}


def test_a_setup_without_named_roles_has_no_spare_rooms():
    state = g.two_uc().state
    assert (spare_rooms(state.setup), rooms(state)) == (0, {})
