import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.reading.naming.names import match_name
from engine.reading.naming.seat_names import alphabetical, is_free, seat_name
from engine.reading.orders import read_order
from engine.reading.voting.votes import match_vote, read_vote
from tests.engine.reading.cast import exactly, roster_of


@pytest.mark.parametrize(
    "name", ["Zoë", "**_a_**", "a|b", "王小龙", "김민수", "प्रिया", "น้ำ", "ガンマ", "Nguyễn", "🦊 Red", "7"]
)
def test_an_ordinary_name_is_kept(name):
    assert seat_name([name, "user"], []) == name


@pytest.mark.parametrize(
    "wish",
    ["𝓐𝓷𝓷", "Ａｎｎ", "Ⓐⓝⓝ", "🅰ɴɴ", "A\u200bn\u202en\x00", " Ann\n", "A\u0336\u0359n\u0353\u0489n\u035c", "\u3164Ann"],
)
def test_decoration_is_removed(wish):
    assert seat_name([wish], []) == "Ann"


@pytest.mark.parametrize("wish", ["", " ", "\u3164", "\u2800\u200b", "🦊", "***", "\u0301", "<@123>"])
def test_an_untypeable_wish_is_passed_over(wish):
    assert seat_name([wish, "ann_99"], []) == "ann_99"
    assert seat_name([wish], []) == "Unnamed"


@pytest.mark.parametrize("wish", ["Ann", "ANN", "Ánn", "a.n.n", "**Ann**", "kill Ann", "for Ann"])
def test_a_confusable_name_gets_a_number(wish):
    assert seat_name([wish], ["Ann"]) == f"{wish} 2"


@pytest.mark.parametrize(
    "wish",
    [
        "No Lynch",
        "nl",
        "Nobody",
        "no action",
        "Pass",
        "unvote",
        "Me",
        "Someone",
        "No one",
        "N0 0ne",
        "Not voting",
        "ldle",
    ],
)
def test_a_reserved_word_gets_a_number(wish):
    assert seat_name([wish], []) == f"{wish} 2"


@pytest.mark.parametrize(
    "wish", ["Last Gasp", "last_gasp", "Iast Gasp", "Lаst Gаsp", "LastGasp BOT", "Player", "Player 3", "PIayer #12"]
)
def test_the_name_of_the_bot_or_of_an_erased_player_is_passed_over(wish):
    assert seat_name([wish, "ann_99"], []) == "ann_99"
    assert seat_name([wish], ["Unnamed"]) == "Unnamed 2"


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        *((f"Chloe{comma} Dev", "Chloe Dev") for comma in ",，﹐、،‚٫ꓹ՝፣;"),
        ("Tom and Jerry", "Tom-and-Jerry"),
        ("Tom аnd Jerry OR Spike", "Tom-and-Jerry-OR-Spike"),
        ("Tom & Jerry", "Tom&Jerry"),
        ("Elif (2): Bo", "Elif 2 Bo"),
        ("Elif ❨2❩꞉ Bo", "Elif 2 Bo"),
        ("🗳️ Ann votes Bo • 5 of 5 🔨", "Ann-votes-Bo 5 of 5"),
        ("Bo (entered by a host)", "Bo"),
        ("Bo ⚰️", "Bo"),
    ],
)
def test_a_name_is_no_list_and_no_part_of_a_count(wish, name):
    assert seat_name([wish], []) == name
    assert (is_free(wish, []), is_free(name, [])) == (False, True)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ian", "lan"),
        ("Ali", "A1i"),
        ("Ali", "A|i"),
        ("OZ", "0Z"),
        ("Bernie", "Bemie"),
        ("Bepa", "Вера"),
        ("Zoe", "ΖΟΕ"),
        ("Dan", "ꓓꓮꓠ"),
        ("Dana", "Dɑnɑ"),
        ("カ", "力"),
    ],
)
def test_a_lookalike_gets_another_wish_or_else_a_number(first, second):
    for taken, wish in ((first, second), (second, first)):
        assert seat_name([wish, "user7"], [taken]) == "user7"
        assert seat_name([wish], [taken]) == f"{wish} 2"
        assert not is_free(wish, [taken])


@pytest.mark.parametrize(("wish", "name"), [("Аnn", "Ann"), ("Ιan", "Ian"), ("Пeтя", "Пeтя"), ("Ωmega", "Ωmega")])
def test_lookalikes_inside_a_latin_word_become_what_people_would_type(wish, name):
    assert seat_name([wish], []) == name


def test_ordinary_names_keep_beside_each_other():
    names = [
        *("Ian", "Lan", "Ali", "All", "Eli", "Ell", "Clara", "Dara", "Hoid", "Andy", "Sandor Andor", "Player One"),
        *("Маша", "Миша", "שירה", "שרה", "شمر", "سمر", "민수", "민주", "दुःख", "ジョン・スミス", "Hawaiʻi"),
        *("Bo (she/her)", "Cy (1999)", "Di :3", "R&B", "7 of 9"),
    ]
    assert [seat_name([name, "user"], set(names) - {name}) for name in names] == names


def test_the_number_is_the_first_free_one_and_fits():
    assert seat_name(["Ann"], iter(["Ann", "ann2"])) == "Ann 3"
    assert seat_name(["x" * 40], ["x" * 32]) == "x" * 30 + " 2"


@pytest.mark.parametrize(
    ("alias", "free"),
    [
        ("Annie", True),
        ("ann", False),
        ("NL", False),
        ("", False),
        ("🦊", False),
        ("B\u200bo", False),
        ("x" * 33, False),
    ],
)
def test_which_aliases_are_free(alias, free):
    assert is_free(alias, ["Ann"]) is free


def test_sorting_ignores_case_and_accents():
    assert sorted(["Zed", "émile", "Finn", "ann", "Øyvind"], key=alphabetical) == [
        "ann",
        "émile",
        "Finn",
        "Øyvind",
        "Zed",
    ]


PIECES = [
    "Ann",
    "ann",
    "á",
    "2",
    " ",
    "vote",
    "unvote",
    "kill ",
    "for ",
    "no",
    "lynch",
    "not ",
    "count",
    "player:",
    ":",
    "?",
    ".",
    "**",
    "_",
    "~~",
    "||",
    "`",
    '"',
    "> ",
    "\\",
    "@",
    "<@1>",
    "[/vote]",
    "İ",
    "ß",
    "龙",
    "🦊",
    "\u0301",
    "\u200d",
    ",",
    " and ",
    " & ",
    "(2)",
    " · ",
    "I",
    "l",
    "А",
    "x" * 27,
]
WISHES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(WISHES, min_size=1, max_size=6))
def test_typing_a_seat_name_always_gives_that_seat(wishes):
    names = []
    for wish in wishes * 2:
        names.append(seat_name([wish], names))
    roster = roster_of(*names)
    for seat, name in enumerate(names):
        assert 0 < len(name) <= 32
        assert is_free(name, names[:seat])
        assert not re.search(r",| and |: | \(2\)| · ", name)
        assert match_name(name, roster) == exactly(seat)
        assert match_vote(name, roster) == exactly(seat)
        assert read_order(name, roster) == exactly(seat)
        assert read_vote(f"vote: {name}", roster) == exactly(seat)


@pytest.mark.parametrize("wish", ["No Lynch today", "skip today", "unvote Ann", "to lynch Ann", "on Ann", "for Ann"])
@pytest.mark.parametrize("joins_first", [True, False])
def test_a_name_does_not_change_what_a_vote_for_someone_else_means(wish, joins_first):
    names = []
    for wishes in [[wish, "sly"], ["Ann"]][:: 1 if joins_first else -1]:
        names.append(seat_name(wishes, names))
    sly, ann = names[:: 1 if joins_first else -1]
    typed = f"VOTE: {wish.replace('Ann', ann)}"
    assert read_vote(typed, roster_of(ann, sly)) == read_vote(typed, roster_of(ann)) is not None
    assert not is_free(wish, ["Ann"])


@pytest.mark.parametrize("name", ["Skip Bayless", "No One Knows", "Sleep Token", "On Time"])
def test_a_name_that_only_begins_like_a_vote_is_kept(name):
    assert seat_name([name, "other"], ["Ann"]) == name
