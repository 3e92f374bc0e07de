"""What a run did, and the faults that it found."""

import logging
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path


class Report:
    def __init__(self, trace=lambda line: None):
        self.trace = trace
        self.step, self.doing = 0, ""
        self.counts = Counter()
        self.findings = {}
        """For each kind of fault, where it was first seen."""
        self.tried, self.accepted = set(), set()
        """Slash commands, by name."""

    def note(self, doing):
        self.doing = doing
        self.trace(f"{self.step} {doing[:200]}")

    def found(self, what, detail=""):
        self.findings.setdefault(what, f"step {self.step}: {self.doing[:160]} {detail}")

    @contextmanager
    def watching_the_log(self):
        handler = _Errors(self)
        logging.getLogger().addHandler(handler)
        try:
            yield
        finally:
            logging.getLogger().removeHandler(handler)


class _Errors(logging.Handler):
    """Makes a finding of each logged error, and of each warning that has a traceback."""

    def __init__(self, report):
        super().__init__(logging.WARNING)
        self.report = report

    def emit(self, entry):
        if entry.exc_info:
            error = entry.exc_info[1]
            cause = error.__cause__ or error
            what = f"logged: {entry.getMessage()}: {type(cause).__name__} at {_place(cause)}"
            self.report.found(what, str(cause)[:200])
        elif entry.levelno >= logging.ERROR:
            self.report.found(f"logged: {entry.getMessage()}: {getattr(entry, 'cause', '')}")


def _place(error):
    """The last few of our own lines that it passed through."""
    ours = [frame for frame in traceback.extract_tb(error.__traceback__) if "site-packages" not in frame.filename]
    return " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(ours[-4:]))
