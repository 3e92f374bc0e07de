"""Respelling a file to fit a model, and wording what does not fit, on a small model."""

from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from engine.files.conforming import conform
from engine.files.faults import Fault, describe, fault, faults_in, require_known
from engine.setup import FileTable, Key


class Cat(FileTable):
    kind: Literal["cat"]
    lives_left: int = 9


class Dog(FileTable):
    kind: Literal["dog", "pup"]
    tricks: list[Key] = Field(default=[])


class Loose(BaseModel):
    model_config = ConfigDict(extra="allow")
    size: int = 0


class Home(FileTable):
    note: str = ""
    key: Key | None = None
    mood: Literal["calm", "very-cross"] = "calm"
    motto: Literal["none"] | str = "none"
    order: Literal["natural"] | tuple[int, ...] = "natural"
    sizes: tuple[int, ...] = ()
    pair: tuple[int, int] = (0, 0)
    pet: Annotated[Cat | Dog, Field(discriminator="kind")] | None = None
    pets: list[Cat] = Field(default=[])
    counts: dict[Key, int] = Field(default={})
    moods: dict[Literal["calm", "cross"], int] = Field(default={})
    names: dict[str, Key] = Field(default={})
    anything: dict[str, object] = Field(default={})
    either: dict[str, int] | Loose | None = None
    loose: Loose | None = None
    refusal: str = ""

    @field_validator("refusal")
    @classmethod
    def _refuse(cls, text):
        raise ValueError(text)

    @field_validator("names")
    @classmethod
    def _know(cls, names):
        for key, name in names.items():
            require_known((key,), [name], ["cop", "goon"])
        return names


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ({"NOTE": " Cafe\u0301\n\tX "}, {"note": "Café\n\tX"}),
        ({"note": "a" * 3000}, {"note": "a" * 3000}),
        ({"note": 5}, {"note": 5}),
        ({"key": "Rôle Cop"}, {"key": "role-cop"}),
        ({"mood": "Very Cross"}, {"mood": "very-cross"}),
        ({"motto": "NONE"}, {"motto": "none"}),
        ({"motto": "Some"}, {"motto": "Some"}),
        ({"order": ("1", 2.0)}, {"order": [1, 2]}),
        ({"order": 1}, {"order": 1}),
        ({"sizes": [" -3 ", "4.00", 4.5, "x", None]}, {"sizes": [-3, 4, 4.5, "x", None]}),
        ({"sizes": 4}, {"sizes": [4]}),
        ({"sizes": "4"}, {"sizes": [4]}),
        ({"sizes": {}}, {"sizes": {}}),
        ({"pair": ["1", 2]}, {"pair": ["1", 2]}),
        ({"pet": {"Kind": "CAT", "Lives Left": "3"}}, {"pet": {"kind": "cat", "lives_left": 3}}),
        ({"pet": {"kind": "Pup", "tricks": "Roll Over"}}, {"pet": {"kind": "pup", "tricks": ["roll-over"]}}),
        ({"counts": {"Role Cop": "2"}}, {"counts": {"role-cop": 2}}),
        ({"moods": {"CALM": "2"}}, {"moods": {"calm": 2}}),
        ({"names": {"Ann B": "Role Cop"}}, {"names": {"Ann B": "role-cop"}}),
        ({"anything": {"A": " B "}}, {"anything": {"A": " B "}}),
        ({"either": {"SIZE": "1"}}, {"either": {"SIZE": "1"}}),
        ({"loose": {"SIZE": "1", "More": "2"}}, {"loose": {"size": 1, "More": "2"}}),
    ],
)
def test_what_is_respelt(written, tidy):
    assert conform(written, Home) == (tidy, [])


def test_untrimmed_text_is_left_as_it_was_typed():
    assert conform({"note": " a\x1b ", "key": "A"}, Home, trim=False) == ({"note": " a\x1b ", "key": "a"}, [])


@pytest.mark.parametrize(
    ("written", "location", "text"),
    [
        ({"mood": "cross"}, ("mood",), "mood: 'cross' is not one of calm, very-cross. The nearest is 'very-cross'."),
        ({"moods": {"clam": 1}}, ("moods",), "moods: 'clam' is not one of calm, cross. The nearest is 'calm'."),
        ({"note": "a" * 3001}, ("note",), "note: this text is too long"),
        ({"note": "a\x07"}, ("note",), "note: this text holds a control character"),
        ({"note": "a", "Note": "b"}, ("note",), "note: this key is given twice"),
        ({"pet": {}}, ("pet", "kind"), "pet.kind: give one of cat, dog, pup"),
        ({"pet": {"kind": 1}}, ("pet", "kind"), "pet.kind: give one of cat, dog, pup"),
        (
            {"pet": {"kind": "dig"}},
            ("pet", "kind"),
            "pet.kind: 'dig' is not one of cat, dog, pup. The nearest is 'dog'.",
        ),
        ({"pets": [{}, {"kin": 1}]}, ("pets", 1, "kin"), "pets.1: unknown key 'kin'. The nearest is 'kind'."),
        ({"pets": "x", "sizes": 1, "ket": 1}, ("ket",), "unknown key 'ket'. The nearest is 'key'."),
        ({"pet": {"kind": "dog", "trick": 1}}, ("pet", "trick"), "pet: unknown key 'trick'. The nearest is 'tricks'."),
    ],
)
def test_a_word_that_the_model_does_not_know(written, location, text):
    assert conform(written, Home)[1] == [Fault(location, text)]


def faults_of(data, as_written=True):
    with pytest.raises(ValidationError) as caught:
        Home.model_validate(data)
    return faults_in(caught.value, data) if as_written else faults_in(caught.value)


@pytest.mark.parametrize(
    ("data", "location", "text"),
    [
        ({"note": 5}, ("note",), "note: this must be text, in quotes"),
        ({"pets": [{"kind": "cat"}, {}]}, ("pets", 1, "kind"), "pets.1.kind: this key is required"),
        ({"pair": [1]}, ("pair", 1), "pair.1: this key is required"),
        (
            {"pet": {"kind": "dog", "tricks": 1}},
            ("pet", "tricks"),
            "pet.tricks: this must be a list, in square brackets",
        ),
        ({"refusal": "no good"}, ("refusal",), "refusal: no good"),
        ({"refusal": "a.b (see c): no good"}, ("refusal",), "refusal: a.b (see c): no good"),
    ],
)
def test_a_models_fault_is_placed_as_the_file_has_it(data, location, text):
    assert faults_of(data) == [Fault(location, text)]


def test_a_models_own_check_gives_its_place_and_word_as_data():
    text = "names.a.b: 'gon' is not one of cop, goon. The nearest is 'goon'."
    assert faults_of({"names": {"a.b": "gon"}}) == [Fault(("names", "a.b"), text, "gon")]


def test_without_the_data_a_place_is_the_models():
    assert faults_of({"pet": {"kind": "dog", "tricks": 1}}, as_written=False)[0].location == ("pet", "dog", "tricks")


def test_the_members_of_a_union_are_not_named():
    assert {item.location for item in faults_of({"order": 1, "motto": 1})} == {("order",), ("motto",)}


def test_faults_are_listed_in_the_order_of_the_file():
    faults = [Fault(("b",), "second", "x"), fault(("a",), "z"), fault(("a",), "y"), fault((), "nowhere")]
    assert describe(faults, 'a = 1\n[b]\nc = "x"') == "nowhere\nline 1: a: z\nline 1: a: y\nline 3: second"


@pytest.mark.parametrize(("count", "more"), [(10, []), (11, ["and 1 more"])])
def test_ten_faults_are_shown(count, more):
    assert describe([fault((), "bad")] * count).split("\n") == ["bad"] * 10 + more
