"""A simulated Discord on loopback, with REST and a gateway, for a bot that runs as a process of its own."""

from tests.support.bridge.bridge import TOKEN, Bridge
from tests.support.bridge.faults import Fault
from tests.support.bridge.fleet import Fleet
from tests.support.bridge.process import BotProcess
from tests.support.bridge.screen import Seen
from tests.support.bridge.users import Ask, NotAllowed, User
from tests.support.bridge.waiting import until

__all__ = ["TOKEN", "Ask", "BotProcess", "Bridge", "Fault", "Fleet", "NotAllowed", "Seen", "User", "until"]
