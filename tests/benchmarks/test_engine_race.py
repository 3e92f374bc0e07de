"""The race is only worth its figure if both engines play the same games."""

import pytest

from benchmarks import engine_race


def test_the_rival_agrees_on_every_death_and_winner():
    result = engine_race.race(games=21)
    assert result.ours > 0
    assert result.theirs > 0


def test_a_disagreement_stops_the_race(monkeypatch):
    monkeypatch.setattr(engine_race, "_MafiaAtParity", engine_race.mafia.Mafia)
    with pytest.raises(engine_race.DisagreementError):
        engine_race.race(games=20)
