"""What can go wrong with a REST request, and which requests it happens to."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


@dataclass
class Fault:
    kind: int | str
    """An HTTP status, `reset` to cut the connection, or `hold` to keep the request waiting until `release`."""
    route: str = "*"
    """Such as `POST /channels/*/messages`."""
    after: bool = False
    """The request takes effect first, and only its answer is lost."""
    times: float = 1
    holding: str = ""
    """Only requests whose body holds this text."""
    retry_after: float = 0.05
    everywhere: bool = False
    """A 429 is the global one."""
    code: int = 0
    """Discord's own code for a refusal."""
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        self.times = 0
        self.released.set()


class Faults:
    def __init__(self):
        self._planned: list[Fault] = []
        self.otherwise: Callable[[str], Fault | None] = lambda route: None
        """Asked about every request that no planned fault takes."""

    def add(self, kind, route="*", **details):
        self._planned.append(fault := Fault(kind, route, **details))
        return fault

    def take(self, route, body):
        for fault in self._planned:
            if fault.hits < fault.times and fnmatchcase(route, fault.route) and fault.holding in body:
                fault.hits += 1
                return fault
        return self.otherwise(route)

    def clear(self):
        for fault in self._planned:
            fault.release()
        self.otherwise = lambda route: None
