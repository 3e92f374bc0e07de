"""The rules of Mafia as pure functions: no I/O, no clock, no global randomness."""

from engine import moved

moved.install()
