"""A released event against one of a later version, which has more fields and gives its reason as a code."""

from dataclasses import asdict, dataclass, field

import pytest

from bot.service.records.facts import Comparison


@dataclass(frozen=True)
class StockChanged:
    seat: int
    reason: dict
    spent: bool = False
    ability: str = "main"
    marks: list = field(default_factory=list)


EVENT = StockChanged(1, {"code": "spent", "values": {"shots": 1}}, spent=True, ability="gun")
NEWER = {"ability", "marks"}


def found(recorded, newer):
    differences = Comparison(newer).of(recorded, asdict(EVENT), EVENT)
    return [(".".join(one.path), "wording" if one.is_wording else "fact") for one in differences]


@pytest.mark.parametrize(
    ("recorded", "expected"),
    [
        ({"seat": 1, "reason": "a shot was spent", "spent": True}, [("reason", "wording")]),
        (asdict(EVENT) | {"ability": "main"}, []),
        (asdict(EVENT) | {"ability": "knife"}, [("ability", "fact")]),
        (asdict(EVENT) | {"spent": False}, [("spent", "fact")]),
        (asdict(EVENT) | {"reason": {"code": "earned", "values": {"shots": 1}}}, [("reason.code", "fact")]),
        ({"seat": 1, "spent": True}, [("reason", "fact")]),
    ],
)
def test_a_record_of_the_released_rules(recorded, expected):
    assert found(recorded, NEWER) == expected


@pytest.mark.parametrize(
    ("recorded", "expected"),
    [
        ({"seat": 1, "reason": EVENT.reason, "spent": True, "ability": "gun"}, []),
        ({"seat": 1, "reason": EVENT.reason, "spent": True}, [("ability", "fact")]),
        (asdict(EVENT) | {"reason": "a shot was spent"}, [("reason", "fact")]),
    ],
)
def test_a_record_of_todays_rules_must_give_every_fact(recorded, expected):
    assert found(recorded, ()) == expected
